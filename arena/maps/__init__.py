"""The maps: one TOML file each, beside this module."""

from __future__ import annotations

import copyreg
from pathlib import Path

from arena.maps.files import read_maps
from arena.maps.layout import ArenaMap, lane_of

__all__ = ["DEFAULT_MAP", "MAPS", "ArenaMap", "lane_of", "map_name"]

DEFAULT_MAP = "foundry"

MAPS = read_maps(Path(__file__).parent)


def _map_of(map_id: str) -> ArenaMap:
    return MAPS[map_id]


# A map never changes, so a copy or a pickle of a level names it and shares its tables.
copyreg.pickle(ArenaMap, lambda arena: (_map_of, (arena.id,)))


def map_name(map_id: str) -> str:
    """A map's name. Scores and records outlive a map, so one that is gone is named by its id."""
    return MAPS[map_id].name if map_id in MAPS else map_id.replace("_", " ").title()
