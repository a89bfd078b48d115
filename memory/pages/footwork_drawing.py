"""Where a player ends up when shot at, as a drawing with the enemy at the top."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot

from arena.rules import BODY_RADIUS
from memory.telling.wording import count

RIM = 150
"""In pixels, of the arena and of the drawing. A dash that goes further is drawn on the rim."""


@dataclass(frozen=True)
class FootworkDrawing:
    landings: Sequence[tuple[int, int]]
    """Rightward and forward."""

    rim = RIM
    body = BODY_RADIUS

    @property
    def dots(self) -> list[tuple[int, int]]:
        return [_dot(right, forward) for right, forward in self.landings]

    @property
    def description(self) -> str:
        ways = Counter(_way(right, forward) for right, forward in self.landings)
        shares = ", ".join(f"{way} {times}" for way, times in ways.most_common())
        return f"Where you ended up after {count(len(self.landings), 'shot')}: {shares}."


def _dot(right: int, forward: int) -> tuple[int, int]:
    scale = RIM / max(hypot(right, forward), RIM)
    return round(right * scale), round(-forward * scale)


def _way(right: int, forward: int) -> str:
    if hypot(right, forward) <= BODY_RADIUS:
        return "on the spot"
    if abs(right) >= abs(forward):
        return "to the right" if right > 0 else "to the left"
    return "nearer" if forward > 0 else "further back"
