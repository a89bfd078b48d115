"""Finding the way: distance fields over a map's tiles, made on first use and kept.

A field serves every body that heads for its goal, in every match, so no body carries a path
that would have to be saved or re-planned.
"""

from __future__ import annotations

from array import array
from collections import defaultdict
from math import sqrt
from operator import itemgetter

from arena.maps.grid import CENTRES, COLUMNS, NEIGHBOURS, Grid, cell_at, centre_of
from arena.rules import TILE
from arena.terms import Point

UNREACHABLE = 0xFFFF
DIAGONAL = 71
LOOK_AHEAD = 5
ARRIVED = 8.0


class Navigator:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._links = {cell: self._links_of(cell) for cell in grid.floor}
        self._mirror = [
            cell + COLUMNS - 1 - 2 * (cell % COLUMNS) for cell in range(len(grid.solid))
        ]
        self._flip = itemgetter(*self._mirror)
        self._symmetric = list(self._flip(grid.solid)) == grid.solid
        self._fields: dict[int, array[int]] = {}
        self._waypoints: dict[int, array[int]] = defaultdict(lambda: array("H", [0]) * len(CENTRES))
        """By goal and then by cell, or 0 where nobody has asked yet."""

    def field(self, goal: int) -> array[int]:
        """The walking distance from each cell to a floor cell."""
        field = self._fields.get(goal)
        if field is None:
            twin = self._fields.get(self._mirror[goal]) if self._symmetric else None
            walks = self._flip(twin) if twin else self._flood(goal)
            field = self._fields[goal] = array("H", walks)
        return field

    def walk(self, start: Point, goal: Point) -> int:
        """The walking distance between two points on the floor."""
        return self.field(cell_at(*goal))[cell_at(*start)]

    def heading(self, x: float, y: float, goal: Point) -> Point:
        """The unit vector that leads towards a point on the floor; zero on arrival."""
        to_x, to_y = goal
        cell, goal_cell = cell_at(x, y), cell_at(to_x, to_y)
        if cell != goal_cell:
            known = self._waypoints[goal_cell]
            if not known[cell]:
                known[cell] = self._waypoint(cell, goal_cell)
            to_x, to_y = CENTRES[known[cell]]
        dx, dy = to_x - x, to_y - y
        length = sqrt(dx * dx + dy * dy)
        return (dx / length, dy / length) if length > ARRIVED else (0.0, 0.0)

    def along(self, start: Point, goal: Point, length: float) -> Point:
        """The point reached after walking some way from the start towards the goal."""
        cell, field = cell_at(*start), self.field(cell_at(*goal))
        remaining = max(field[cell] - length, 0)
        while field[cell] > remaining:
            cell = self._downhill(cell, field)
        return centre_of(cell)

    def route(self, start: Point, goal: Point) -> list[Point]:
        """The centre of each cell on the way, both ends included."""
        cells, field = [cell_at(*start)], self.field(cell_at(*goal))
        while field[cells[-1]]:
            cells.append(self._downhill(cells[-1], field))
        return [centre_of(cell) for cell in cells]

    def _flood(self, goal: int) -> list[int]:
        # Steps are of nearly one length, so a plain queue seldom revisits a cell and beats a heap.
        walks, links = [UNREACHABLE] * len(self.grid.solid), self._links
        walks[goal] = 0
        queue = [goal]
        for cell in queue:
            so_far = walks[cell]
            for neighbour, length in links[cell]:
                if so_far + length < walks[neighbour]:
                    walks[neighbour] = so_far + length
                    queue.append(neighbour)
        return walks

    def _waypoint(self, cell: int, goal: int) -> int:
        """The furthest of the next few cells on the way that can be walked to in a line."""
        field, start = self.field(goal), CENTRES[cell]
        best = self._downhill(cell, field)
        for _ in range(LOOK_AHEAD):
            further = self._downhill(best, field)
            if best == goal or not self.grid.walkable(*start, *CENTRES[further]):
                break
            best = further
        return best

    def _downhill(self, cell: int, field: array[int]) -> int:
        """The first neighbour on a shortest way. At the goal, or cut off from it, the first."""
        links, left = self._links[cell], field[cell]
        for neighbour, length in links:
            if field[neighbour] + length == left:
                return neighbour
        return links[0][0]

    def _links_of(self, cell: int) -> list[tuple[int, int]]:
        solid = self.grid.solid
        return [
            (cell + dy * COLUMNS + dx, DIAGONAL if dx and dy else TILE)
            for dx, dy in NEIGHBOURS
            if not (
                solid[cell + dy * COLUMNS + dx] or solid[cell + dx] or solid[cell + dy * COLUMNS]
            )
        ]
