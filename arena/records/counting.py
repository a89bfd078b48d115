"""Telling what is usual among a few values."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def majority(values: Iterable[T | None]) -> T | None:
    """The commonest value other than None, unless there is none or a tie."""
    ranked = Counter(value for value in values if value is not None).most_common(2)
    if not ranked or (len(ranked) == 2 and ranked[0][1] == ranked[1][1]):
        return None
    return ranked[0][0]


def most_of(values: Iterable[T | None]) -> T | None:
    """The value of more than half of them, if there is one. Each None counts against it."""
    every = list(values)
    leading = majority(every)
    return leading if 2 * every.count(leading) > len(every) else None
