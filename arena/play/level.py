"""All the state of an attempt in progress. It can be stored at any tick."""

from __future__ import annotations

from dataclasses import dataclass

from arena.enemy.state import Mind
from arena.levels.definitions import LEVELS, LevelSpec
from arena.levels.goals import Goals
from arena.maps import MAPS, ArenaMap
from arena.personas.state import PlayerState
from arena.plan import Setup
from arena.records.level_record import LevelRecord
from arena.records.writer import Recorder
from arena.terms import Outcome
from arena.world.state import World


@dataclass(slots=True)
class Shadow:
    """A scripted player in the enemy's body, and the record of what it does there."""

    player: PlayerState
    recorder: Recorder


@dataclass(slots=True)
class Level:
    setup: Setup
    world: World
    goals: Goals
    mind: Mind
    recorder: Recorder
    enemy_in_sight: bool = False
    outcome: Outcome | None = None
    shadow: Shadow | None = None
    """With one, the mind lies idle."""

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def record(self) -> LevelRecord:
        return self.recorder.record

    @property
    def shadow_record(self) -> LevelRecord | None:
        return self.shadow.recorder.record if self.shadow else None

    @property
    def arena(self) -> ArenaMap:
        return MAPS[self.setup.map_id]

    @property
    def spec(self) -> LevelSpec:
        return LEVELS[self.setup.level]
