"""Following a target as a person does: late to notice it, and late to see it change course."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import atan2

from arena.dice import Dice
from arena.difficulty import APTITUDES
from arena.maps.grid import distance
from arena.terms import Difficulty, Point
from arena.weapons import Weapon

NEVER = -10_000
GLIMPSE = 20
"""A target that is back within this many ticks needs no new reaction."""
WOBBLE_EVERY = 9


@dataclass(slots=True)
class Tracker:
    reaction: int
    lag: int
    """By how many ticks its eye trails a target that it is already following."""
    error: float
    """The most that the aim strays, in radians."""
    trail: list[Point] = field(default_factory=list)
    first_seen: int = NEVER
    last_seen: int = NEVER
    wobble: float = 0.0
    lead: float = 1.0

    def see(self, tick: int, x: float, y: float, dice: Dice) -> None:
        if tick - self.last_seen > GLIMPSE:
            self.first_seen = tick
            self.trail.clear()
        self.last_seen = tick
        self.trail.append((x, y))
        if len(self.trail) > self.reaction + 4:
            del self.trail[0]
        if (tick - self.first_seen) % WOBBLE_EVERY == 0:
            self.waver(dice)
            self.lead = dice.random()

    def waver(self, dice: Dice) -> None:
        self.wobble = (dice.random() - dice.random()) * self.error

    def locked(self, tick: int) -> bool:
        """Whether the target is in sight, and has been for long enough to react to."""
        return self.last_seen == tick and tick - self.first_seen >= self.reaction

    def course(self) -> Point:
        """The target's velocity as it was one reaction time ago."""
        if len(self.trail) < 4:
            return 0.0, 0.0
        (x0, y0), (x1, y1) = self.trail[0], self.trail[3]
        return (x1 - x0) / 3, (y1 - y0) / 3

    def eye(self) -> Point:
        """Where it sees the target."""
        return self.trail[-self.lag - 1 if self.lag < len(self.trail) else 0]

    def delay(self, x: float, y: float, weapon: Weapon) -> float:
        """The ticks from the target's being where it is seen to a shot's getting there."""
        return self.lag + (distance(x, y, *self.eye()) / weapon.speed if weapon.speed else 0)

    def aim(self, x: float, y: float, weapon: Weapon, expected: Point | None = None) -> float:
        """Where to point. With no velocity expected, it guesses how far the last one will hold."""
        (at_x, at_y), ticks = self.eye(), self.delay(x, y, weapon)
        if expected is None:
            expected = self.course()
            ticks *= self.lead
        return atan2(at_y + expected[1] * ticks - y, at_x + expected[0] * ticks - x) + self.wobble


def tracker_for(difficulty: Difficulty) -> Tracker:
    aptitude = APTITUDES[difficulty]
    return Tracker(aptitude.reaction, aptitude.aim_lag, aptitude.aim_error)
