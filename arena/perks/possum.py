from __future__ import annotations

from arena.enemy.hunting import fire_blind
from arena.enemy.turn import Turn
from arena.perks.perk import Feat, Perk, PerkTick, misreads
from arena.rules import TIME_LIMIT, seconds

BELOW = 30
FALLS = seconds(0.6)
"""For this long it works whatever its owner does."""
LONGEST = seconds(4)


class Possum(Perk):
    name = "possum"
    title = "Possum"
    text = "Once, below 30 HP, you play dead until you move or fire."
    counter = "It goes on firing at where you fell."
    feat = Feat("Make it misread your heal.", misreads("heal"))

    def work(self, now: PerkTick) -> None:
        me, carried = now.me, now.carried
        if now.ready and 0 < me.hp < BELOW:
            carried.count = LONGEST
            now.take_effect(TIME_LIMIT)
        if carried.count:
            stirred = me.speed or me.cooldown or me.charge
            carried.count = 0 if stirred and carried.count <= LONGEST - FALLS else carried.count - 1
            now.veil(1)

    def answer(self, turn: Turn) -> bool:
        lead, seen = turn.mind.lead, turn.mind.last_sighting
        fell = lead and lead.source == "sight" and seen and seen.hp < 2 * BELOW
        return bool(fell) and fire_blind(turn, seconds(1.5))
