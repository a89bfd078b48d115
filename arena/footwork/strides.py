"""Movement in a fight, a tenth of a second at a time, as the player faces the enemy."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from arena.terms import WeaponName

Way = Literal["left", "still", "right"]
WAYS: tuple[Way, ...] = get_args(Way)

BACK, LEVEL, FORWARD = range(3)
"""The depths of a stride, in the order of a band's counts."""

STRIDE = 3
"""In ticks."""
SIDESTEP = 6
"""A stride that goes no more pixels sideways than this is "still"."""
STEP = 9
"""A stride that goes no more pixels forward or back than this keeps its range."""
LONGEST_HOLD = 12
"""In strides. Holding a way for longer is all one."""
REACTING = 3
"""The first strides of a spell show only where the player was going before they saw the enemy."""
FLINCH = 5
"""The strides between a shot and where the player is taken to have ended up."""


def way_of(rightward: float) -> Way:
    return "right" if rightward > SIDESTEP else "left" if rightward < -SIDESTEP else "still"


def depth_of(forward: float) -> int:
    return FORWARD if forward > STEP else BACK if forward < -STEP else LEVEL


class Gait(NamedTuple):
    """All that the next stride is predicted from."""

    before: Way
    way: Way
    held: int
    """For how many strides it has gone that way, from 1."""

    def after(self, way: Way) -> Gait:
        if way == self.way:
            return Gait(self.before, way, min(self.held + 1, LONGEST_HOLD))
        return Gait(self.way, way, 1)


SETTING_OUT = Gait("still", "still", 1)
"""Stands in for whatever the player was doing before they came into sight."""


@dataclass(slots=True)
class Spell:
    """An unbroken stretch with the enemy in sight. The lists have an entry for each stride."""

    weapon: WeaponName
    rightward: list[int] = field(default_factory=list)
    """In pixels, as are the next two."""
    forward: list[int] = field(default_factory=list)
    gaps: list[int] = field(default_factory=list)
    """The distance to the enemy as the stride began."""
    shot_at: list[int] = field(default_factory=list)
    """The places in the lists above of the strides in which the enemy fired."""
    followed: bool | None = None
    """Whether the player then went after the enemy. None unless they soon met again."""
    meant: list[tuple[int, int]] = field(default_factory=list)
    """The speed rightward and forward that the player asked for as each stride ended, in pixels a
    tick. A shadow that copied where they went would stop at their walls as well as at its own."""

    def gaits(self) -> list[Gait]:
        """As each stride began."""
        gaits = [SETTING_OUT]
        for rightward in self.rightward[:-1]:
            gaits.append(gaits[-1].after(way_of(rightward)))
        return gaits[: len(self.rightward)]

    def landings(self) -> Iterator[tuple[int, int]]:
        """How far right and forward the player was half a second after each separate shot."""
        free = 0
        for shot in self.shot_at:
            if free <= shot <= len(self.rightward) - FLINCH:
                free = shot + FLINCH
                yield sum(self.rightward[shot:free]), sum(self.forward[shot:free])
