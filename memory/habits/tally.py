"""The score of the weapon pick: who has out-picked whom."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from arena.records.level_record import LevelRecord
from arena.weapons import counter_to


@dataclass(frozen=True)
class Tally:
    right: int = 0
    """Fights in which the enemy's weapon beat the player's."""
    wrong: int = 0
    """Fights in which the player's weapon beat the enemy's."""
    even: int = 0

    @classmethod
    def of(cls, fights: Iterable[LevelRecord]) -> Tally:
        picks = [(fight.weapon, fight.enemy_weapon) for fight in fights]
        right = sum(theirs == counter_to(mine) for mine, theirs in picks)
        wrong = sum(mine == counter_to(theirs) for mine, theirs in picks)
        return cls(right, wrong, len(picks) - right - wrong)

    @property
    def total(self) -> int:
        return self.right + self.wrong + self.even

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.right + other.right, self.wrong + other.wrong, self.even + other.even)
