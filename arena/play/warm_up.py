"""Filling the maps' tables ahead of play, so that no tick has to.

Without this, each table is made when it is first needed, which suits a short-lived process.
"""

from __future__ import annotations

from itertools import product

from arena.enemy.belief import zones_of
from arena.enemy.hunting import guard_post
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.personas.route import nest_of
from arena.reads import READS
from arena.terms import SIDES
from arena.weapons import WEAPONS


def warm_up() -> None:
    """A tick is left only a waypoint or one tile's view to make: a fraction of a millisecond."""
    sights = {level.sight for level in LEVELS.values()}
    for arena in MAPS.values():
        for cell in arena.grid.floor:
            arena.paths.field(cell)
        zones_of(arena)
        for side, weapon in product(SIDES, WEAPONS.values()):
            nest_of(arena, side)
            guard_post(arena, side, weapon.best_range)
            for spec, sight in product(READS.values(), sights):
                spec.post(arena, side, weapon, sight)
