"""Turning data into versioned JSON, and back.

Each stored type has its own version: one more than the number of its upgraders. Adding a field
with a default needs no upgrader. Any other change adds one to the type's `@upgraded_by`.
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from pydantic import BeforeValidator, TypeAdapter, ValidationError, ValidationInfo

logger = logging.getLogger(__name__)

T = TypeVar("T")
Upgrader = Callable[[Any], Any]

FORMAT_VERSION = 1
"""The version at which every type starts."""

_upgraders: dict[type, tuple[Upgrader, ...]] = {}


class StorageError(ValueError):
    """Stored data that this version cannot read."""


def upgraded_by(*upgraders: Upgrader) -> Callable[[type[T]], type[T]]:
    """Give a type its upgraders, oldest first. Each turns one version's JSON into the next's.

    They run wherever the type is stored, alone or inside another.
    """

    def decorate(kind: type[T]) -> type[T]:
        def upgrade(data: Any, info: ValidationInfo) -> Any:
            if info.context is None:  # Not read from storage, so already of today's shape.
                return data
            stored = info.context.get(kind.__name__, FORMAT_VERSION)
            for upgrader in upgraders[stored - FORMAT_VERSION :]:
                data = upgrader(data)
            return data

        schema = BeforeValidator(upgrade).__get_pydantic_core_schema__
        setattr(kind, "__get_pydantic_core_schema__", staticmethod(schema))  # noqa: B010
        _upgraders[kind] = upgraders
        return kind

    return decorate


def dump(value: object) -> dict[str, Any]:
    """The type's version, the data, and the versions of any upgraded types inside it."""
    kind: type = type(value)
    parts = dict(_versions(kind))
    stored = {
        "version": parts.pop(kind.__name__, FORMAT_VERSION),
        "data": _adapter(kind).dump_python(value, mode="json"),
    }
    return {**stored, "parts": parts} if parts else stored


def load(kind: type[T], stored: object) -> T:
    key: type = kind
    envelope = stored if isinstance(stored, dict) else {}
    try:
        versions = {**envelope.get("parts", {}), kind.__name__: envelope.get("version")}
        for name, version in versions.items():
            _check(name, version, _versions(key).get(name, FORMAT_VERSION))
        value: T = _adapter(key).validate_python(envelope.get("data"), context=versions)
    except (ValidationError, LookupError, TypeError, AttributeError) as error:
        raise StorageError(f"This {kind.__name__} is damaged: {error}") from error
    return value


def salvage(kind: type[T], stored: object, owner: object) -> T | None:
    """As `load`, but None for data that is missing or unreadable. The log names the latter's owner.

    So one damaged part costs no more than itself.
    """
    if stored is None:
        return None
    try:
        return load(kind, stored)
    except StorageError as error:
        logger.error("%r holds something unreadable. %s", owner, error)
        return None


def type_versions() -> dict[str, int]:
    """By name, the version of each imported type that has upgraders."""
    return {kind.__name__: FORMAT_VERSION + len(chain) for kind, chain in _upgraders.items()}


def _check(name: str, version: object, newest: int) -> None:
    if version not in range(FORMAT_VERSION, newest + 1):
        raise StorageError(
            f"This {name} has format version {version!r}; "
            f"this Memorium reads up to version {newest}."
        )


@cache
def _versions(kind: type) -> dict[str, int]:
    """By name, the version of the type and of each type inside it, where that is not the first."""
    found: set[type] = set()
    hints: list[Any] = [kind]
    while hints:
        hint = hints.pop()
        hints += get_args(hint)
        inner = get_origin(hint) or hint
        has_fields = is_dataclass(inner) or hasattr(inner, "_fields")
        if has_fields and isinstance(inner, type) and inner not in found:
            found.add(inner)
            hints += get_type_hints(inner).values()
    return {t.__name__: FORMAT_VERSION + len(_upgraders[t]) for t in found if t in _upgraders}


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
