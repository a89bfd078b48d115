from __future__ import annotations

from arena.enemy.turn import Turn
from arena.perks.perk import Cue, Perk, PerkTick
from arena.rules import DASH_SPEED, seconds
from arena.world.command import DASH
from arena.world.state import Device

LASTS = seconds(0.7)
TAKES = 20
REST = seconds(8)


class Afterimage(Perk):
    name = "afterimage"
    title = "Afterimage"
    text = "A dash leaves an image of you to draw its fire."
    control = "dash"
    counter = "When it hears a dash, it follows the one that moves."

    def work(self, now: PerkTick) -> None:
        world, me = now.world, now.me
        if now.ready and now.did("dash"):
            x, y = (
                me.x - me.dash_x * me.speed / DASH_SPEED,
                me.y - me.dash_y * me.speed / DASH_SPEED,
            )
            at = now.arena.grid.nearest_floor(x, y)
            image = Device(world.new_id(), "image", me.who, *at, LASTS, figure=TAKES, aim=me.aim)
            world.devices.append(image)
            now.take_effect(REST)

    def use(self, cue: Cue) -> None:
        if cue.target and cue.under_fire:
            cue.intent.hold(DASH)

    def answer(self, turn: Turn) -> bool:
        if turn.target and turn.target.figure and turn.heard("dash"):
            turn.mind.exposed = turn.target.figure
        return False
