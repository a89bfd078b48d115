"""Turning the arena's data into versioned JSON, and back."""

from __future__ import annotations

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")

FORMAT_VERSION = 1


class StorageError(ValueError):
    """Stored data that this version cannot read."""


def dump(value: object) -> dict[str, Any]:
    kind: type = type(value)
    return {"version": FORMAT_VERSION, "data": _adapter(kind).dump_python(value, mode="json")}


def load(kind: type[T], stored: object) -> T:
    version = stored.get("version") if isinstance(stored, dict) else None
    if not isinstance(stored, dict) or version != FORMAT_VERSION:
        raise StorageError(
            f"This {kind.__name__} has format version {version!r}; "
            f"this Memorium reads version {FORMAT_VERSION}."
        )
    key: type = kind
    try:
        value: T = _adapter(key).validate_python(stored.get("data"))
    except ValidationError as error:
        raise StorageError(f"This {kind.__name__} is damaged: {error}") from error
    return value


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
