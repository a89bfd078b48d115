"""Choosing where to stand."""

from __future__ import annotations

from functools import cache, lru_cache

from arena.grid import cell_at, centre_of, distance
from arena.maps import ArenaMap
from arena.terms import Point, Side

LANE_X: dict[Side, int] = {"left": 225, "centre": 1000, "right": 1775}
COVER_WALK = 450


@cache
def in_lane(arena: ArenaMap, side: Side, y: float) -> Point:
    """The floor in the middle of a lane at some height."""
    return arena.grid.nearest_floor(LANE_X[side], y)


def cover_from(arena: ArenaMap, me: Point, threat: Point, at_least: int = 0) -> Point | None:
    """The closest place that is hidden from a threat, and not on the way to it."""
    walk, from_threat = arena.paths.field(cell_at(*me)), arena.paths.field(cell_at(*threat))
    lead = from_threat[cell_at(*me)]
    near = [
        cell
        for cell in arena.grid.floor
        if at_least <= walk[cell] <= COVER_WALK + at_least and from_threat[cell] >= lead
    ]
    for cell in sorted(near, key=walk.__getitem__):
        x, y = centre_of(cell)
        # Tested from both sides of the threat, or one sidestep would undo the cover.
        if not any(arena.grid.clear(x, y, *eye) for eye in _around(arena, threat)):
            return x, y
    return None


@lru_cache(maxsize=512)
def post_over(arena: ArenaMap, watched: Point, reach: int, start: Point, approach: Point) -> Point:
    """A place about `reach` from a point, with a clear shot at it, and hidden from its approach."""
    walk, clear = arena.paths.field(cell_at(*start)), arena.grid.clear

    def cost(cell: int) -> float:
        x, y = centre_of(cell)
        if not clear(x, y, *watched):
            return float("inf")
        exposed = 150 if clear(x, y, *approach) else 0
        return abs(distance(x, y, *watched) - reach) + walk[cell] * 0.4 + exposed

    return centre_of(min(arena.grid.floor, key=cost))


def _around(arena: ArenaMap, point: Point) -> list[Point]:
    x, y = point
    spots = [(x, y), (x - 45, y), (x + 45, y), (x, y - 45), (x, y + 45)]
    return [spot for spot in spots if not arena.grid.blocked(*spot)]
