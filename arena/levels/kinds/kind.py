"""What every kind of level defines."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import ClassVar, Literal

from arena.levels.definitions import LevelKind, LevelSpec
from arena.levels.goals import Goals
from arena.maps import ArenaMap
from arena.world.state import World

Objective = Literal["enemy", "terminals", "core"]


class Kind(ABC):
    name: ClassVar[LevelKind]
    objective: ClassVar[Objective]
    """What the player goes for. The enemy, its reads and scripted players all steer by it."""
    respawns: ClassVar[bool] = False
    """Whether a kill only keeps the enemy down for a while."""
    phased: ClassVar[bool] = False
    """Whether the enemy fights in shielded phases, each with reads of its own."""

    @abstractmethod
    def won(self, world: World, goals: Goals) -> bool: ...

    def begin(self, world: World, goals: Goals) -> None:
        """Whatever this kind of level starts with."""
        return

    def tick(self, world: World, goals: Goals, arena: ArenaMap, level: LevelSpec) -> None:
        """Whatever else happens in this kind of level, once both bodies have moved."""
        return
