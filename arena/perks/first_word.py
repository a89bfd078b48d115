from __future__ import annotations

from arena.enemy.hunting import fire_blind
from arena.enemy.turn import Turn
from arena.perks.perk import Feat, Occasion, Perk
from arena.rules import seconds

SILENT = seconds(3)
"""For how long the other side must not have fired."""
JAMS = seconds(1)
REST = seconds(8)


class FirstWord(Perk):
    name = "first_word"
    title = "First word"
    text = "Hit it before it fires, and its weapon jams."
    counter = "It fires ahead of itself when it hears you close."
    feat = Feat(
        "Win a level with a kill, and without being hit.",
        lambda record: record.outcome == "won" and record.kills > 0 and not record.damage_taken,
    )

    def work(self, now: Occasion) -> None:
        other, tick = now.other, now.world.tick
        if now.did("shot", other):
            now.carried.count = tick + SILENT
        elif (
            now.ready and tick >= now.carried.count and (hit := now.did("hit", other)) and hit.shot
        ):
            other.charge, other.cooldown = 0, JAMS
            now.world.emit("interrupt", other)
            now.take_effect(REST, at=(other.x, other.y))

    def answer(self, turn: Turn) -> bool:
        unfired = turn.me.ammo == turn.weapon.magazine
        return unfired and fire_blind(turn, seconds(1))
