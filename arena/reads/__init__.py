"""The reads. Each module here that defines a `ReadSpec` adds one; nothing else needs to know."""

import importlib
import pkgutil

from arena.reads.spec import ReadSpec


def _discover() -> dict[str, ReadSpec]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    specs = [spec() for spec in ReadSpec.__subclasses__()]  # type: ignore[abstract]
    return {spec.kind: spec for spec in sorted(specs, key=lambda spec: spec.rank)}


READS = _discover()
