"""The score of the weapon pick: who has out-picked whom."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from arena.terms import Who


@dataclass(frozen=True)
class PickTally:
    right: int = 0
    """Fights in which the enemy's weapon beat the player's."""
    wrong: int = 0
    """Fights in which the player's weapon beat the enemy's."""
    even: int = 0

    @classmethod
    def of(cls, edges: Iterable[Who | None]) -> PickTally:
        """Given whose weapon beat the other's in each fight."""
        fights = Counter(edges)
        return cls(fights["enemy"], fights["player"], fights[None])

    @property
    def total(self) -> int:
        return self.right + self.wrong + self.even

    def __add__(self, other: PickTally) -> PickTally:
        return PickTally(self.right + other.right, self.wrong + other.wrong, self.even + other.even)
