"""Running counts in which recent runs weigh most: a player's leanings, and where they go."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from arena.maps.zones import ZONE_COUNT, zone_at

T = TypeVar("T")

HALF_LIFE = 2
"""In runs."""
FADE: float = 0.5 ** (1 / HALF_LIFE)
NEITHER = "neither"
"""A fight that counts against every value."""


@dataclass(frozen=True)
class Tendency(Generic[T]):
    """The value that leads once old runs are discounted, with its count over the whole career."""

    value: T
    count: int
    total: int
    share: float = 1.0
    """With recent runs weighing most."""

    @property
    def usual(self) -> bool:
        """Whether it holds for most of the career's fights. A value can lead without that."""
        return 2 * self.count > self.total

    @property
    def lately(self) -> bool:
        return self.share > 0.5


def clear(tendency: Tendency[T] | None) -> Tendency[T] | None:
    """A value can lead without holding for most fights, and nothing is then made of it."""
    return tendency if tendency and (tendency.usual or tendency.lately) else None


@dataclass(frozen=True)
class Leaning:
    counts: dict[str, int] = field(default_factory=dict)
    weights: dict[str, float] = field(default_factory=dict)
    latest: str = ""

    def faded(self) -> Leaning:
        return replace(self, weights={value: FADE * was for value, was in self.weights.items()})

    def after(self, value: str | None) -> Leaning:
        if value is None:
            return self
        counts = self.counts | {value: self.counts.get(value, 0) + 1}
        return Leaning(counts, self.weights | {value: self.weights.get(value, 0.0) + 1}, value)

    def share(self, value: str) -> float | None:
        return self.weights.get(value, 0.0) / sum(self.weights.values()) if self.weights else None

    @property
    def tendency(self) -> Tendency[str] | None:
        shown = self.weights.keys() - {NEITHER}
        if not shown:
            return None
        best = max(shown, key=lambda one: (self.weights[one], one == self.latest, one))
        return Tendency(best, self.counts[best], sum(self.counts.values()), self.share(best) or 0.0)


Heat = tuple[float, ...]
"""The time spent in each zone of one map."""


def warmed(heat: Heat, track: Sequence[tuple[int, int]]) -> Heat:
    zones = list(heat) or [0.0] * ZONE_COUNT
    spawn = zone_at(*track[0])
    for x, y in track:
        # Everyone starts at the spawn, so time there says nothing.
        if (zone := zone_at(x, y)) != spawn:
            zones[zone] += 1
    return tuple(zones)


def cooled(heat: Heat) -> Heat:
    return tuple(round(FADE * time, 2) for time in heat)


def heatmap(heat: Heat) -> tuple[int, ...]:
    """From 0 to 255. The square root keeps one long wait from hiding every route."""
    top = max(heat)
    return tuple(round(255 * (time / top) ** 0.5) for time in heat)
