from __future__ import annotations

from arena.enemy.hunting import lob
from arena.enemy.turn import Turn
from arena.maps.grid import cell_at, centre_of
from arena.perks.perk import Cue, Feat, Perk, PerkTick, misreads
from arena.rules import THROW_RANGE
from arena.world.command import DECOY

BEHIND = 150
"""How far beyond the enemy a script throws its decoy."""


class Switch(Perk):
    name = "switch"
    title = "Switch"
    text = "Press decoy again to change places with it."
    control = "decoy"
    counter = "It keeps its grenade for your decoy."
    feat = Feat("Flank its ambush, or slip past the exit that it guards.", misreads("lane", "exit"))

    def work(self, now: PerkTick) -> None:
        me, decoy = now.me, now.decoy
        if now.thrown("decoy"):
            now.carried.count = 1
        elif decoy and now.carried.count and now.pressed & DECOY and not me.carrying:
            now.carried.count = 0
            there = centre_of(cell_at(decoy.x, decoy.y))  # Where a body has room to stand.
            now.take_effect(at=there)
            (me.x, me.y), (decoy.x, decoy.y) = there, (me.x, me.y)
            if me.who == "enemy":
                now.world.trail.clear()

    def use(self, cue: Cue) -> None:
        at = cue.in_sight(1, THROW_RANGE - 60)
        if at and cue.under_fire and cue.snapshot["kit"]["decoys"]:
            cue.intent.throw(DECOY, cue.toward(at, 1 + BEHIND / cue.intent.gap(at)))
        elif cue.decoy and cue.target:
            cue.intent.tap(DECOY)

    def answer(self, turn: Turn) -> bool:
        return bool(turn.percept.decoys and turn.heard("throw")) and lob(
            turn, turn.percept.decoys[0]
        )
