"""Where an agent is headed, and how much room it has, from its snapshots and the map."""

from __future__ import annotations

from functools import cache
from itertools import cycle
from math import cos, sin, tau

from arena.levels.definitions import BREACH_TERMINALS, LEVELS
from arena.levels.kinds import KINDS
from arena.maps import MAPS
from arena.maps.grid import CENTRES, Grid, cell_at
from arena.rules import TILE
from arena.terms import Point
from arena.world.hearing import EARSHOT
from arena.world.views import Snapshot

GIVEAWAYS = frozenset({"step", *EARSHOT} - {"blast"})
"""The events that happen where the enemy is, or where it wants to be thought to be."""
SECTORS = 16
MOST_ROOM = 4
"""In tiles."""


class Bearings:
    """One attempt's. It remembers only where the enemy was last seen or heard."""

    def __init__(self, map_id: str, level: int) -> None:
        self.arena = arena = MAPS[map_id]
        self.objective = KINDS[LEVELS[level].kind].objective
        self.lead: Point | None = None
        self.lead_tick = 0
        self._rounds = cycle((arena.crate, arena.enemy_spawn, *arena.terminals.values()))
        self._searching = next(self._rounds)
        goals = (arena.core, *arena.terminals.values(), *arena.exits.values())
        self._walks = {point: arena.paths.field(cell_at(*point)) for point in goals}

    def listen(self, seen: Snapshot) -> None:
        for event in seen["events"]:
            if event["who"] == "enemy" and event["kind"] in GIVEAWAYS:
                self.follow(self.arena.grid.nearest_floor(event["x"], event["y"]), seen["tick"])

    def follow(self, point: Point, tick: int) -> None:
        self.lead = self._searching = point
        self.lead_tick = tick

    def goal(self, seen: Snapshot, cell: int) -> tuple[Point, int, float]:
        """Where to go next, the walk there, and the share done of a task other than a kill."""
        arena, goal = self.arena, seen["goal"]
        if self.objective == "enemy":
            if not seen["enemy"] and cell == cell_at(*self._searching):
                self._searching = next(self._rounds)
            return self._searching, arena.paths.field(cell_at(*self._searching))[cell], 0.0
        if self.objective == "terminals":
            done = sorted([one["progress"] for one in goal["terminals"]])[-BREACH_TERMINALS:]
            share = sum(done) / (100 * BREACH_TERMINALS)
            points = [arena.terminals[t["lane"]] for t in goal["terminals"] if t["progress"] < 100]
        else:
            share = goal["extraction"] / 100
            points = [arena.core] if goal["core"] else list(arena.exits.values())
        walks = [self._walks[point][cell] for point in points]
        walk = min(walks)
        return points[walks.index(walk)], walk, share


@cache
def room_in(grid: Grid) -> dict[int, list[list[float]]]:
    """By cell and by the sector that is faced: the room in eight directions, clockwise, 0 to 1.

    Casting these rays at each step would take as long as a tick of the game.
    """
    table = {}
    for cell in grid.floor:
        room = [_room(grid, *CENTRES[cell], tau * sector / SECTORS) for sector in range(SECTORS)]
        table[cell] = [(room[faced:] + room[:faced])[:: SECTORS // 8] for faced in range(SECTORS)]
    return table


def _room(grid: Grid, x: float, y: float, angle: float) -> float:
    dx, dy = cos(angle) * TILE, sin(angle) * TILE
    for tiles in range(1, MOST_ROOM + 1):
        if grid.blocked(x + dx * tiles, y + dy * tiles):
            return (tiles - 1) / MOST_ROOM
    return 1.0
