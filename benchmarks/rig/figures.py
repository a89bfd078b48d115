"""From samples to figures, and from figures to text."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from statistics import median
from time import perf_counter
from typing import Any

Figures = dict[str, Any]


class BenchmarkError(Exception):
    """The benchmark could not measure what it claims to, so it gives no figure."""


def percentile(samples: Sequence[float], rank: int) -> float:
    """The smallest sample that `rank` per cent of them do not exceed."""
    if not samples:
        raise BenchmarkError("Nothing was measured: is the machine overloaded?")
    return sorted(samples)[math.ceil(len(samples) * rank / 100) - 1]


def ms(seconds: float) -> float:
    return round(seconds * 1000, 2)


def median_ratio(over: Sequence[float], under: Sequence[float]) -> float:
    return round(median(over) / median(under), 3)


def time_in_turns(works: Sequence[Callable[[], object]], rounds: int) -> list[list[float]]:
    """Each work's times. Taking turns, and turns to go first, shares the machine's moods out."""
    for work in works:
        work()
    times: list[list[float]] = [[] for _ in works]
    turns = list(zip(works, times, strict=True))
    for _ in range(rounds):
        for work, taken in turns:
            began = perf_counter()
            work()
            taken.append(perf_counter() - began)
        turns.reverse()
    return times


def as_lines(figures: Figures, indent: str = "") -> Iterator[str]:
    for name, value in figures.items():
        if isinstance(value, dict):
            yield f"{indent}{name}:"
            yield from as_lines(value, indent + "  ")
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            yield f"{indent}{name}:"
            yield from (f"{indent}  {', '.join(as_lines(row))}" for row in value)
        else:
            yield f"{indent}{name}: {value}"
