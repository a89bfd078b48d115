"""The maps: one TOML file each, beside this module.

A file draws the left half and is mirrored, so neither side can be the better one.
Tiles: `.` floor, `#` wall, `o` block, `~` a pit or water, which stops only bodies.
"""

from __future__ import annotations

import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from arena.maps.grid import Grid, distance
from arena.maps.navigation import Navigator
from arena.maps.places import Place, read_places
from arena.rules import WORLD_WIDTH
from arena.terms import PROP_KINDS, Point, PropKind, Side

DEFAULT_MAP = "foundry"


@dataclass(frozen=True)
class PropSite:
    """The centre of a wall or block tile that does something when it is shot."""

    kind: PropKind
    x: int
    y: int


@dataclass(frozen=True, eq=False)
class ArenaMap:
    id: str
    name: str
    blurb: str
    rows: tuple[str, ...]
    player_spawn: Point
    enemy_spawn: Point
    terminals: dict[Side, Point]
    exits: dict[Side, Point]
    crate: Point
    core: Point
    places: tuple[Place, ...] = ()
    props: tuple[PropSite, ...] = ()

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.rows)

    @cached_property
    def paths(self) -> Navigator:
        return Navigator(self.grid)

    def __reduce__(self) -> tuple[Callable[[str], ArenaMap], tuple[str]]:
        """A map never changes, so a copy or a pickle of a level names it and shares its tables."""
        return _map_of, (self.id,)

    def place_at(self, x: float, y: float) -> Place:
        """The nearest named place in the same lane, so that a place never contradicts a side."""
        lane = lane_of(x)
        return min(self.places, key=lambda p: (lane_of(p.x) != lane, distance(x, y, p.x, p.y)))

    def place(self, place_id: str | None) -> Place | None:
        return next((place for place in self.places if place.id == place_id), None)


def lane_of(x: float) -> Side:
    if x < WORLD_WIDTH / 3:
        return "left"
    return "right" if x > WORLD_WIDTH * 2 / 3 else "centre"


def read_map(path: Path) -> ArenaMap:
    data = tomllib.loads(path.read_text(encoding="utf-8"))

    def point(key: str) -> Point:
        x, y = data[key]
        return x, y

    def one_per_lane(key: str) -> dict[Side, Point]:
        x, y = point(f"side_{key}")
        return {"left": (x, y), "centre": point(f"centre_{key}"), "right": (WORLD_WIDTH - x, y)}

    return ArenaMap(
        id=path.stem,
        name=data["name"],
        blurb=data["blurb"],
        rows=tuple(row + row[::-1] for row in data["left_half"].split()),
        player_spawn=point("player_spawn"),
        enemy_spawn=point("enemy_spawn"),
        terminals=one_per_lane("terminal"),
        exits=one_per_lane("exit"),
        crate=point("crate"),
        core=point("core"),
        places=tuple(
            read_places(
                data.get("centre_places", {"crate": data["crate"]}),
                data.get("side_places", {"terminal": data["side_terminal"]}),
            )
        ),
        props=tuple(
            PropSite(kind, mirrored, y)
            for kind in PROP_KINDS
            for x, y in data.get(f"{kind}s", ())
            for mirrored in (x, WORLD_WIDTH - x)
        ),
    )


MAPS: dict[str, ArenaMap] = {
    path.stem: read_map(path) for path in sorted(Path(__file__).parent.glob("*.toml"))
}


def _map_of(map_id: str) -> ArenaMap:
    return MAPS[map_id]


def map_name(map_id: str) -> str:
    """A map's name. Scores and records outlive a map, so one that is gone is named by its id."""
    return MAPS[map_id].name if map_id in MAPS else map_id.replace("_", " ").title()
