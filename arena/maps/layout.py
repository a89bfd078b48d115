"""A map: its tiles, its landmarks and its three lanes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from arena.maps.grid import Grid, distance
from arena.maps.navigation import Navigator
from arena.maps.places import Place
from arena.rules import WORLD_WIDTH
from arena.terms import Point, PropKind, Side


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
    places: tuple[Place, ...]
    props: tuple[PropSite, ...]

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.rows)

    @cached_property
    def paths(self) -> Navigator:
        return Navigator(self.grid)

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
