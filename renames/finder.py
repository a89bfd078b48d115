"""The import hook that reads the table of old and new names."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import InspectLoader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from renames.table import ALSO_IN, RENAMED


class RenameFinder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname in RENAMED:
            return ModuleSpec(fullname, _AliasLoader())
        spec = PathFinder.find_spec(fullname, path) if fullname in ALSO_IN else None
        if spec and spec.origin:
            spec.loader = _ForwardingLoader(fullname, spec.origin)
        return spec


class _AliasLoader(InspectLoader):
    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(RENAMED[module.__name__])

    def get_source(self, fullname: str) -> str:
        """What `python -m` runs for the old path."""
        return f"import runpy; runpy.run_module({RENAMED[fullname]!r}, run_name='__main__')"


class _ForwardingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_moved, module)


def _moved(module: ModuleType, name: str) -> object:
    """A name that the module no longer holds. Its new home is imported only now."""
    homes = (import_module(home) for home in ALSO_IN[module.__name__])
    if name == "__all__":
        return [key for home in (module, *homes) for key in vars(home) if key[0] != "_"]
    # `from package import submodule` asks for an attribute before it looks for a file.
    if not name.startswith("__") and not _is_submodule(module, name):
        for home in homes:
            if name in vars(home):
                return vars(home)[name]
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


def _is_submodule(module: ModuleType, name: str) -> bool:
    return PathFinder.find_spec(name, vars(module).get("__path__", [])) is not None
