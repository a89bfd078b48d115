"""What makes a map fair and playable. Messages name tiles as the file draws them."""

from __future__ import annotations

from collections.abc import Iterator

from arena.maps.grid import COLUMNS, ROWS, cell_at, centre_of
from arena.maps.layout import ArenaMap, lane_of
from arena.maps.navigation import UNREACHABLE
from arena.rules import WORLD_HEIGHT, WORLD_WIDTH
from arena.terms import SIDES, Point, Side

TILES = {".": "floor", "#": "wall", "o": "block", "~": "pit"}
"""A pit, or water, stops only bodies."""
HALF = COLUMNS // 2
LONGEST_ID = 32
"""Runs and scores store it."""
LANES = {
    "left": f"x up to {WORLD_WIDTH // 3}",
    "centre": f"x from {WORLD_WIDTH // 3 + 1} to {WORLD_WIDTH * 2 // 3}",
}


class MapError(ValueError):
    """A map file that cannot be used."""


def check(arena: ArenaMap) -> None:
    """Each check relies on those before it."""
    if len(arena.id) > LONGEST_ID:
        raise MapError(f"the file's name is the map's id, which has {LONGEST_ID} letters at most.")
    for faults in (_drawing, _cracks, _landmarks, _ways, _spawns, _props, _places):
        for fault in faults(arena):
            raise MapError(fault)


def _drawing(arena: ArenaMap) -> Iterator[str]:
    for row, tiles in enumerate(arena.rows):
        half = tiles[: len(tiles) // 2]
        for column, tile in enumerate(half):
            if tile not in TILES:
                known = ", ".join(f"{sign} {name}" for sign, name in TILES.items())
                yield f"row {row + 1}, column {column + 1} is {tile!r}. The tiles are: {known}."
        if len(half) != HALF:
            yield f"row {row + 1} of left_half has {len(half)} tiles, but needs {HALF}."
    if len(arena.rows) != ROWS:
        yield f"left_half has {len(arena.rows)} rows, but needs {ROWS}."
    last = (ROWS - 1) * COLUMNS
    for cell in (*range(HALF), *range(0, last, COLUMNS), *range(last, last + HALF)):
        if _kind(arena, cell) != "wall":
            yield f"{_tile(cell)} is on the map's edge, so it must be a wall (#)."


def _cracks(arena: ArenaMap) -> Iterator[str]:
    opaque = arena.grid.opaque
    for cell in range(COLUMNS * (ROWS - 1) - 1):
        below = cell + COLUMNS
        if opaque[cell] == opaque[below + 1] != opaque[cell + 1] == opaque[below]:
            one, other = (cell, below + 1) if opaque[cell] else (cell + 1, below)
            yield (
                f"{_tile(one)} and {_tile(other)} meet only at a corner, where a shot could slip "
                "through. Fill a tile beside both, or clear one."
            )


def _landmarks(arena: ArenaMap) -> Iterator[str]:
    for name, (x, y), lane in _named_points(arena):
        if not (0 <= x < WORLD_WIDTH and 0 <= y < WORLD_HEIGHT):
            yield f"{name} {[x, y]} is outside the map, which is {WORLD_WIDTH} by {WORLD_HEIGHT}."
        elif lane in LANES and lane_of(x) != lane:
            yield f"{name} {[x, y]} must be in the {lane} lane, with {LANES[lane]}."
        elif arena.grid.blocked(x, y):
            cell = cell_at(x, y)
            yield f"{name} {[x, y]} must be on floor, but {_tile(cell)} is a {_kind(arena, cell)}."


def _ways(arena: ArenaMap) -> Iterator[str]:
    """All floor counts, since a fighter that is sent to a wall goes to the floor nearest it."""
    start = cell_at(*arena.player_spawn)
    walks = arena.paths.field(start)
    cut_off = {cell for cell in arena.grid.floor if walks[cell] == UNREACHABLE}
    if not cut_off:
        return
    named = ((name, cell_at(*point)) for name, point, _ in _named_points(arena))
    name, goal = next((one for one in named if one[1] in cut_off), ("the floor", min(cut_off)))
    beyond = arena.paths.field(goal)
    gates = (
        f" Opening {_tile(cell)} would make one."
        for cell in range(COLUMNS, COLUMNS * (ROWS - 1))
        for step in (-COLUMNS, COLUMNS, -1, 1)
        if UNREACHABLE not in (walks[cell - step], beyond[cell + step])
    )
    yield (
        f"there is no way from player_spawn ({_tile(start)}) to {name} ({_tile(goal)})."
        + next(gates, "")
    )


def _spawns(arena: ArenaMap) -> Iterator[str]:
    spawns = {"player_spawn": arena.player_spawn, "enemy_spawn": arena.enemy_spawn}
    for name, (x, y) in spawns.items():
        if x != WORLD_WIDTH // 2:
            yield f"{name} {[x, y]} must have x = {WORLD_WIDTH // 2}, or one side is closer."
    if arena.grid.clear(*arena.player_spawn, *arena.enemy_spawn):
        one, other = (_tile(cell_at(*spawn)) for spawn in spawns.values())
        yield f"the spawns ({one} and {other}) see each other. Put a wall or a block between them."


def _props(arena: ArenaMap) -> Iterator[str]:
    taken = set()
    for prop in arena.props:
        name, cell = f"the {prop.kind} {[prop.x, prop.y]}", cell_at(prop.x, prop.y)
        if not (0 <= prop.x < WORLD_WIDTH and 0 <= prop.y < WORLD_HEIGHT):
            yield f"{name} is outside the map, which is {WORLD_WIDTH} by {WORLD_HEIGHT}."
        elif not arena.grid.opaque[cell]:
            yield f"{name} must be on a wall or a block, to stop shots, but {_tile(cell)} is not."
        elif (prop.x, prop.y) != centre_of(cell):
            yield f"{name} must be at the centre of {_tile(cell)}: {[*map(int, centre_of(cell))]}."
        elif cell in taken:
            yield f"{name} shares {_tile(cell)} with another. Each is mirrored, so give it once."
        taken.add(cell)


def _places(arena: ArenaMap) -> Iterator[str]:
    for lane in SIDES:
        if lane not in (lane_of(place.x) for place in arena.places):
            yield f"no place is in the {lane} lane. Name one in centre_places or side_places."
    for place in arena.places:
        cell = cell_at(place.x, place.y)
        if arena.place(place.id) is not place:
            yield f"two places are called {place.name!r}. One is at {_tile(cell)}."
        elif (other := arena.place_at(place.x, place.y)) is not place:
            yield f"{place.name!r} and {other.name!r} are both at {_tile(cell)}."


def _named_points(arena: ArenaMap) -> Iterator[tuple[str, Point, Side | None]]:
    """Whatever must be on the floor, and in which lane if that matters."""
    yield "player_spawn", arena.player_spawn, None
    yield "enemy_spawn", arena.enemy_spawn, None
    for kind, points in (("terminal", arena.terminals), ("exit", arena.exits)):
        yield f"side_{kind}", points["left"], "left"
        yield f"centre_{kind}", points["centre"], "centre"
        yield f"the mirror image of side_{kind}", points["right"], None
    yield "crate", arena.crate, None
    yield "core", arena.core, None
    for place in arena.places:
        yield repr(place.name), (place.x, place.y), None


def _tile(cell: int) -> str:
    """Counted from 1. One in the right half is named by its twin, which the file draws."""
    row, column = divmod(cell, COLUMNS)
    return f"row {row + 1}, column {min(column + 1, COLUMNS - column)}"


def _kind(arena: ArenaMap, cell: int) -> str:
    row, column = divmod(cell, COLUMNS)
    return TILES[arena.rows[row][column]]
