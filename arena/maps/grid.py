"""A map's tiles, indexed for collision and for rays."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from math import floor, inf, sqrt

from arena.rules import BODY_RADIUS, TILE, WORLD_HEIGHT, WORLD_WIDTH
from arena.terms import Point

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

COLUMNS = WORLD_WIDTH // TILE
ROWS = WORLD_HEIGHT // TILE

# Sides before corners: a body sliding along a flat wall then never catches on a seam.
NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1))

# The interpreter is quick at arithmetic on two floats or on two integers, and slow at a mix.
SIDE, RIGHT_EDGE, BOTTOM_EDGE = float(TILE), float(WORLD_WIDTH), float(WORLD_HEIGHT)

BOXES: list[Box] = [
    (column * SIDE, row * SIDE, (column + 1) * SIDE, (row + 1) * SIDE)
    for row in range(ROWS)
    for column in range(COLUMNS)
]
CENTRES: list[Point] = [(left + SIDE / 2, top + SIDE / 2) for left, top, _, _ in BOXES]


def cell_at(x: float, y: float) -> int:
    return floor(y) // TILE * COLUMNS + floor(x) // TILE


def centre_of(cell: int) -> Point:
    return CENTRES[cell]


def distance(x0: float, y0: float, x1: float, y1: float) -> float:
    # Not math.hypot: its last digit differs between interpreters, and replays must not.
    dx, dy = x1 - x0, y1 - y0
    return sqrt(dx * dx + dy * dy)


def between(a: Point, b: Point) -> float:
    return distance(a[0], a[1], b[0], b[1])


class Grid:
    """Rays must start inside the map, whose border is all wall."""

    def __init__(self, rows: Sequence[str]) -> None:
        tiles = "".join(rows)
        self.solid = [tile != "." for tile in tiles]
        self.opaque = [tile in "#o" for tile in tiles]
        self.floor = [cell for cell, solid in enumerate(self.solid) if not solid]
        self.obstacles: list[tuple[Box, ...]] = [()] * len(tiles)
        """For each floor cell, the solid tiles around it."""
        for cell in self.floor:
            around = (cell + dy * COLUMNS + dx for dx, dy in NEIGHBOURS)
            self.obstacles[cell] = tuple(BOXES[other] for other in around if self.solid[other])
        # Sounds are placed at the centres of zones, so the same few points are asked about.
        self._closest_tile = lru_cache(maxsize=256)(self._search_for_floor)

    def ray(self, x: float, y: float, dx: float, dy: float, limit: float) -> float:
        """How far a shot or a look travels along a unit vector, up to the limit."""
        return _cast(self.opaque, x, y, dx, dy, limit)

    def clear(self, x0: float, y0: float, x1: float, y1: float) -> bool:
        """Whether each point can be seen from the other."""
        return _cast(self.opaque, x0, y0, x1 - x0, y1 - y0, 1.0) >= 1.0

    def sees(self, x0: float, y0: float, x1: float, y1: float, sight: float) -> bool:
        """Whether the line between two points is clear, and no longer than an eye can see."""
        dx, dy = x1 - x0, y1 - y0
        return sqrt(dx * dx + dy * dy) <= sight and _cast(self.opaque, x0, y0, dx, dy, 1.0) >= 1.0

    def walkable(self, x0: float, y0: float, x1: float, y1: float) -> bool:
        """Whether a body fits along the straight line between two points."""
        dx, dy = x1 - x0, y1 - y0
        scale = (BODY_RADIUS - 1) / (sqrt(dx * dx + dy * dy) or 1.0)
        ox, oy = -dy * scale, dx * scale
        return (
            _cast(self.solid, x0 + ox, y0 + oy, dx, dy, 1.0) >= 1.0
            and _cast(self.solid, x0 - ox, y0 - oy, dx, dy, 1.0) >= 1.0
        )

    def blocked(self, x: float, y: float) -> bool:
        inside = 0.0 <= x < RIGHT_EDGE and 0.0 <= y < BOTTOM_EDGE
        return not inside or self.solid[cell_at(x, y)]

    def floor_around(self, x: float, y: float, reach: int) -> list[int]:
        """The part of `floor` that is in the rows which a walk of this length could get to."""
        cell, span = cell_at(x, y), (reach // TILE + 1) * COLUMNS
        return self.floor[bisect(self.floor, cell - span) : bisect(self.floor, cell + span)]

    def nearest_floor(self, x: float, y: float) -> Point:
        """The point itself if a body's centre could be there, or else the closest floor tile."""
        if not self.blocked(x, y):
            return x, y
        return self._closest_tile(x, y)

    def _search_for_floor(self, x: float, y: float) -> Point:
        cell = cell_at(min(max(x, 0), WORLD_WIDTH - 1), min(max(y, 0), WORLD_HEIGHT - 1))
        row, column = divmod(cell, COLUMNS)
        for reach in (2, ROWS):
            around = [
                centre_of(r * COLUMNS + c)
                for r in range(max(row - reach, 0), min(row + reach + 1, ROWS))
                for c in range(max(column - reach, 0), min(column + reach + 1, COLUMNS))
                if not self.solid[r * COLUMNS + c]
            ]
            if around:
                break
        return min(around, key=lambda point: distance(x, y, *point))


def _cast(blocks: list[bool], x: float, y: float, dx: float, dy: float, limit: float) -> float:
    """Walk the tiles that a ray crosses. The result counts lengths of (dx, dy)."""
    cell = cell_at(x, y)
    left, top, right, bottom = BOXES[cell]
    if dx > 0.0:
        step_x, each_x, next_x = 1, SIDE / dx, (right - x) / dx
    elif dx < 0.0:
        step_x, each_x, next_x = -1, -SIDE / dx, (left - x) / dx
    else:
        step_x, each_x, next_x = 0, inf, inf
    if dy > 0.0:
        step_y, each_y, next_y = COLUMNS, SIDE / dy, (bottom - y) / dy
    elif dy < 0.0:
        step_y, each_y, next_y = -COLUMNS, -SIDE / dy, (top - y) / dy
    else:
        step_y, each_y, next_y = 0, inf, inf

    travelled = 0.0
    while not blocks[cell]:
        if next_x < next_y:
            travelled = next_x
            next_x += each_x
            cell += step_x
        else:
            travelled = next_y
            next_y += each_y
            cell += step_y
        if travelled >= limit:
            return limit
    return travelled
