from __future__ import annotations

from arena.enemy.hunting import fire_blind
from arena.enemy.turn import Turn
from arena.perks.perk import Cue, Perk, PerkTick
from arena.rules import seconds

SETTLES = seconds(0.4)
LINGERS = seconds(0.9)
"""For how long it still works after its owner stirs."""
SEEN_WITHIN = 130


class Statue(Perk):
    name = "statue"
    title = "Statue"
    text = "Stand still and hold fire: it sees you only up close."
    reach = SEEN_WITHIN
    counter = "It fires at where it last heard you."

    def work(self, now: PerkTick) -> None:
        me, carried = now.me, now.carried
        stirred = me.speed or me.cooldown or me.charge
        if me.carrying or now.did("hit"):
            carried.count = 0
        elif not stirred:
            carried.count = min(max(carried.count, 0) + 1, SETTLES + 1)
        else:
            # Below zero, it counts what is left of the lingering.
            carried.count = -LINGERS if carried.count >= SETTLES else min(carried.count + 1, 0)
        if not 0 <= carried.count < SETTLES:
            now.veil(SEEN_WITHIN)
        if carried.count == SETTLES:
            now.take_effect()

    def use(self, cue: Cue) -> None:
        kit = cue.snapshot["kit"]
        waiting = kit["veiled"] and cue.snapshot["enemy"] and not cue.target
        if not (kit["carrying"] or cue.under_fire) and (waiting or cue.lurking(200, 600)):
            cue.intent.stop()

    def answer(self, turn: Turn) -> bool:
        lead = turn.mind.lead
        return bool(lead and lead.source != "sight") and fire_blind(turn, seconds(2))
