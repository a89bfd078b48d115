from __future__ import annotations

from arena.enemy.hunting import fire_blind
from arena.enemy.turn import Turn
from arena.perks.perk import Feat, Perk, PerkTick
from arena.rules import seconds

UNHURT = seconds(2)
"""For how long its owner must not have been hit."""
JAMS = seconds(2.5)
REST = seconds(10)


class FirstWord(Perk):
    name = "first_word"
    title = "First word"
    text = "Land the first hit, and its weapon jams."
    counter = "It fires ahead of itself when it hears you close."
    feat = Feat(
        "Win a level with a kill, and without being hit.",
        lambda record: record.outcome == "won" and record.kills > 0 and not record.damage_taken,
    )

    def work(self, now: PerkTick) -> None:
        other, tick = now.other, now.world.tick
        if now.did("hit"):
            now.carried.count = tick + UNHURT
        elif (
            now.ready and tick >= now.carried.count and (hit := now.did("hit", other)) and hit.shot
        ):
            now.jam(JAMS)
            now.take_effect(REST, at=(other.x, other.y))

    def answer(self, turn: Turn) -> bool:
        unfired = turn.me.ammo == turn.weapon.magazine
        return unfired and fire_blind(turn, seconds(1))
