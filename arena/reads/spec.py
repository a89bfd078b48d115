"""What every read defines: how to spot the habit, how to word it and how to play against it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import ClassVar

from arena.enemy.state import Play
from arena.enemy.turn import Turn
from arena.levels.definitions import LevelKind, LevelSpec
from arena.plan import Read
from arena.records.level_record import LevelRecord

NOT_THIS_TIME = "no"
"""An observation that counts against every value of a habit."""


class ReadSpec(ABC):
    kind: ClassVar[str]
    title: ClassVar[str]
    counter: ClassVar[str]
    answer: ClassVar[str]
    chance: ClassVar[float]
    """How often a player with no such habit would show any one value of it."""
    rank: ClassVar[int]
    """Lower goes first, in the plan and in the arena."""
    span: ClassVar[int] = 3
    """How many of the latest runs count as evidence. Rarely seen habits need more."""
    opening: ClassVar[bool] = False
    """Whether it decides where the enemy goes first; only one such read is played at a time."""
    per_map: ClassVar[bool] = False
    levels: ClassVar[tuple[LevelKind, ...]] = ("kill", "breach", "extraction", "reckoning")

    @abstractmethod
    def observe(self, record: LevelRecord) -> str | None:
        """What one attempt showed, or None if it gave no occasion to tell.

        One attempt is one observation, since twenty dodges in one fight are not twenty proofs.
        """

    def agrees(self, value: str, observation: str) -> bool:
        return value == observation

    @abstractmethod
    def evidence(self, read: Read) -> str: ...

    @abstractmethod
    def taunt(self, read: Read) -> str: ...

    def fits(self, read: Read, level: LevelSpec, map_id: str | None) -> bool:
        return level.kind in self.levels and (map_id is None or read.map_id in (None, map_id))

    @abstractmethod
    def watch(self, turn: Turn, play: Play) -> None:
        """Each tick: move the play on, and judge it by what the enemy saw and heard."""

    def act(self, turn: Turn, play: Play) -> bool:
        """Drive the body, or return False to leave it to the usual tactics."""
        return False
