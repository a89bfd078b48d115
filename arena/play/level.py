"""All the state of an attempt in progress. It can be stored at any tick."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from arena.enemy.state import Mind
from arena.levels.definitions import LEVELS, LevelSpec
from arena.levels.goals import Goals
from arena.maps import MAPS, ArenaMap
from arena.perks.perk import Carried
from arena.plan import Setup
from arena.play.controllers import AnyController
from arena.records.level_record import LevelRecord
from arena.records.writer import Recorder
from arena.storage import upgraded_by
from arena.terms import Outcome, Who
from arena.world.state import World


def _give_bodies_controllers(level: dict[str, Any]) -> dict[str, Any]:
    rules = {"rules": level["setup"].get("rules", 1)}
    enemy = {"kind": "enemy", "mind": level["mind"] | rules}
    recorders = {"player": level["recorder"] | {"who": "player"}}
    if shadow := level.get("shadow"):
        enemy = {"kind": "scripted", "state": shadow["player"] | rules}
        recorders["enemy"] = shadow["recorder"] | {"who": "enemy"}
    controllers = {"player": {"kind": "person"}, "enemy": enemy}
    return level | {
        "world": level["world"] | rules,
        "controllers": controllers,
        "recorders": recorders,
    }


@upgraded_by(_give_bodies_controllers)
@dataclass(slots=True)
class Level:
    setup: Setup
    world: World
    goals: Goals
    controllers: dict[Who, AnyController]
    recorders: dict[Who, Recorder]
    enemy_in_sight: bool = False
    outcome: Outcome | None = None
    """For the player's body, whose goal the level's is."""
    perks: list[Carried] = field(default_factory=list)

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def record(self) -> LevelRecord:
        return self.recorders["player"].record

    @property
    def shadow_record(self) -> LevelRecord | None:
        """The record from the other side, if one is kept."""
        return self.recorders["enemy"].record if "enemy" in self.recorders else None

    @property
    def minds(self) -> dict[Who, Mind]:
        """By body, for each that the enemy drives."""
        return {who: one.mind for who, one in self.controllers.items() if one.kind == "enemy"}

    @property
    def arena(self) -> ArenaMap:
        return MAPS[self.setup.map_id]

    @property
    def spec(self) -> LevelSpec:
        return LEVELS[self.setup.level]

    def look_again(self) -> None:
        """For whoever moves a body between ticks, since both bodies see by `enemy_in_sight`."""
        self.enemy_in_sight = self.world.in_sight(self.arena.grid, self.spec.sight)
