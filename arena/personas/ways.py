"""A persona's own way up one lane of one map, and how a persona file spells it."""

from __future__ import annotations

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from arena.maps import MAPS
from arena.rules import WORLD_HEIGHT, WORLD_WIDTH
from arena.terms import SIDES, Side

Spot = tuple[int, int]

LONGEST_ROUTE = 50


@dataclass(frozen=True)
class Way:
    map_id: str
    side: Side
    route: tuple[Spot, ...] = ()
    """The points that it passes, from the spawn."""
    wait_at: Spot | None = None
    """Where it waits when its style is to camp."""


def read_ways(value: object) -> tuple[Way, ...]:
    """Raises ValueError, with the cause, unless these are tables such as [ways.foundry.left]."""
    return tuple(
        _way(map_id, side, table)
        for map_id, lanes in _table(value, "ways", MAPS).items()
        for side, table in _table(lanes, f"ways.{map_id}", SIDES).items()
    )


def way_text(way: Way) -> str:
    lines = [f"[ways.{way.map_id}.{way.side}]"]
    if way.route:
        lines.append(f"route = {json.dumps(way.route)}")
    if way.wait_at:
        lines.append(f"wait_at = {json.dumps(way.wait_at)}")
    return "\n".join(["", *lines, ""])


def _way(map_id: str, side: Side, value: object) -> Way:
    name = f"ways.{map_id}.{side}"
    table = _table(value, name, ("route", "wait_at"))
    route = table.get("route", [])
    if not isinstance(route, list) or len(route) > LONGEST_ROUTE:
        raise ValueError(f"{name}.route must list at most {LONGEST_ROUTE} points.")
    wait_at = _spot(table["wait_at"], f"{name}.wait_at") if "wait_at" in table else None
    return Way(map_id, side, tuple(_spot(point, f"{name}.route") for point in route), wait_at)


def _table(value: object, name: str, keys: Collection[str]) -> dict[Any, object]:
    if not isinstance(value, dict):
        raise ValueError(f"{name} must be a table, headed like [ways.foundry.left].")
    table = {key.lower().replace("center", "centre"): entry for key, entry in value.items()}
    if unknown := [key for key in table if key not in keys]:
        raise ValueError(
            f"{name} has {unknown[0]!r}, but takes only {', '.join(keys)}. "
            "Other keys go above the first [ways] heading."
        )
    return table


def _spot(value: object, name: str) -> Spot:
    match value:
        case [int(x) | float(x), int(y) | float(y)] if (
            0 <= x < WORLD_WIDTH and 0 <= y < WORLD_HEIGHT
        ):
            return int(x), int(y)
    raise ValueError(
        f"{name} has {value!r}, but a point is [x, y] within {WORLD_WIDTH} by {WORLD_HEIGHT}."
    )
