"""The kinds of level. Each module here that defines a `Kind` adds one."""

import importlib
import pkgutil

from arena.levels.definitions import LevelKind
from arena.levels.kinds.kind import Kind


def _discover() -> dict[LevelKind, Kind]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return {kind.name: kind() for kind in Kind.__subclasses__()}  # type: ignore[abstract]


KINDS = _discover()
