"""Choosing where to stand."""

from __future__ import annotations

from functools import cache, lru_cache

from arena.maps import ArenaMap, lane_of
from arena.maps.grid import between, cell_at, centre_of, distance
from arena.terms import Point, Side

LANE_X: dict[Side, int] = {"left": 225, "centre": 1000, "right": 1775}
LANE_ENTRY_Y = 950
COVER_WALK = 450
AMBUSH_BACK, AMBUSH_FRONT = 300, 700
"""The stretch of a lane that the enemy reaches before the player does."""
HASTE = 0.15
"""How many pixels of range it gives up to walk one fewer."""


@cache
def in_lane(arena: ArenaMap, side: Side, y: float) -> Point:
    """The floor in the middle of a lane at some height."""
    return arena.grid.nearest_floor(LANE_X[side], y)


def cover_from(arena: ArenaMap, me: Point, threat: Point) -> Point | None:
    """The closest place that is hidden from a threat, and not on the way to it."""
    walk, from_threat = arena.paths.field(cell_at(*me)), arena.paths.field(cell_at(*threat))
    lead = from_threat[cell_at(*me)]
    near = [
        cell
        for cell in arena.grid.floor_around(*me, COVER_WALK)
        if walk[cell] <= COVER_WALK and from_threat[cell] >= lead
    ]
    eyes = _around(arena, threat)
    for cell in sorted(near, key=walk.__getitem__):
        x, y = centre_of(cell)
        # Tested from both sides of the threat, or one sidestep would undo the cover.
        for eye_x, eye_y in eyes:
            if arena.grid.clear(x, y, eye_x, eye_y):
                break
        else:
            return x, y
    return None


def away_from(arena: ArenaMap, me: Point, threat: Point, within: int) -> Point:
    """The place within a short walk that is furthest from here, and from a threat."""
    walk, from_threat = arena.paths.field(cell_at(*me)), arena.paths.field(cell_at(*threat))

    def remoteness(cell: int) -> float:
        return from_threat[cell] + 2 * distance(*me, *centre_of(cell))

    near = (cell for cell in arena.grid.floor_around(*me, within) if walk[cell] <= within)
    return centre_of(max(near, key=remoteness))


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


@lru_cache(maxsize=512)
def ambush(arena: ArenaMap, side: Side, reach: int, sight: int) -> tuple[Point, Point]:
    """A post in a lane, and where a player who comes up it first shows: about `reach` away."""
    entry = in_lane(arena, side, LANE_ENTRY_Y)
    way_in = arena.paths.route(arena.player_spawn, entry)[-3:]

    def first_shows(post: Point) -> Point:
        return next(
            point
            for point in way_in + arena.paths.route(post, entry)[::-1]
            if between(post, point) <= sight and arena.grid.clear(*post, *point)
        )

    def cost(post: Point) -> float:
        off_range = abs(between(post, first_shows(post)) - reach)
        return off_range + arena.paths.walk(post, arena.enemy_spawn) * HASTE

    places = (centre_of(cell) for cell in arena.grid.floor)
    in_reach = ((x, y) for x, y in places if lane_of(x) == side and AMBUSH_BACK < y < AMBUSH_FRONT)
    post = min(in_reach, key=cost, default=centre_of(cell_at(*entry)))
    return post, first_shows(post)


def _around(arena: ArenaMap, point: Point) -> list[Point]:
    x, y = point
    spots = [(x, y), (x - 45, y), (x + 45, y), (x, y - 45), (x, y + 45)]
    return [spot for spot in spots if not arena.grid.blocked(*spot)]
