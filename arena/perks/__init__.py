"""The perks. Each module here that defines a `Perk` adds one; nothing else needs to know."""

import importlib
import pkgutil

from arena.levels.definitions import LEVELS
from arena.perks.perk import Perk
from arena.records.level_record import LevelRecord


def _discover() -> dict[str, Perk]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    perks = [perk() for perk in Perk.__subclasses__()]  # type: ignore[abstract]
    return {perk.name: perk for perk in sorted(perks, key=lambda perk: perk.feat is not None)}


PERKS = _discover()
MOST_PERKS = len(LEVELS) - 1
"""One for each level of a run but the last."""
FIRST_PERKS = tuple(name for name, perk in PERKS.items() if perk.feat is None)
"""Those that every player starts with."""


def earned_by(record: LevelRecord) -> list[str]:
    """The perks whose feats an attempt shows."""
    return [name for name, perk in PERKS.items() if perk.feat and perk.feat.shown_by(record)]
