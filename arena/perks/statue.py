from __future__ import annotations

from arena.enemy.hunting import fire_blind
from arena.enemy.turn import Turn
from arena.perks.perk import Cue, Occasion, Perk
from arena.rules import seconds

SETTLES = seconds(0.7)
SEEN_WITHIN = 130


class Statue(Perk):
    name = "statue"
    title = "Statue"
    text = "Stand still and hold fire: it sees you only up close."
    counter = "It fires at where it last heard you."

    def work(self, now: Occasion) -> None:
        me, carried = now.me, now.carried
        stirred = me.speed or me.cooldown or me.charge or me.carrying or now.did("hit")
        carried.count = 0 if stirred else carried.count + 1
        if carried.count >= SETTLES:
            now.veil(SEEN_WITHIN)
        if carried.count == SETTLES:
            now.take_effect()

    def use(self, cue: Cue) -> None:
        unnoticed = cue.snapshot["enemy"] and not (cue.target or cue.under_fire)
        if not cue.snapshot["kit"]["carrying"] and (unnoticed or cue.lurking(0, 600)):
            cue.intent.stop()

    def answer(self, turn: Turn) -> bool:
        lead = turn.mind.lead
        return bool(lead and lead.source != "sight") and fire_blind(turn, seconds(2))
