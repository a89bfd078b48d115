from __future__ import annotations

from math import cos, sin

from arena.enemy.turn import Turn
from arena.perks.perk import Perk, PerkTick
from arena.rules import seconds
from arena.world.command import to_radians

THROWN = frozenset({"step", "dash", "reload", "heal", "cancel"})
DISTANCE = 400
SHOWN_EVERY = seconds(0.6)


class Ventriloquist(Perk):
    name = "ventriloquist"
    title = "Ventriloquist"
    text = "Your steps, heals and reloads sound from far along your aim."
    reach = DISTANCE
    counter = "It stops following footsteps."

    def work(self, now: PerkTick) -> None:
        me, events = now.me, now.world.events
        for index, event in enumerate(list(events)):
            if event.who == me.who and event.kind in THROWN:
                angle = to_radians(me.aim)
                x, y = me.x + cos(angle) * DISTANCE, me.y + sin(angle) * DISTANCE
                at = now.arena.grid.nearest_floor(x, y)
                events[index] = event._replace(sounds_at=at)
                if now.world.tick >= now.carried.count:
                    now.carried.count = now.world.tick + SHOWN_EVERY
                    now.take_effect(at=at)

    def answer(self, turn: Turn) -> bool:
        lead = turn.mind.lead
        if lead and lead.source == "step":
            lead.followed = True
        return False
