"""A player's footwork: when they change direction, and what they do at each range."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from math import log
from typing import NamedTuple

from arena.footwork.strides import LONGEST_HOLD, STRIDE, WAYS, Gait, Way, depth_of
from arena.rules import RUN_SPEED
from arena.terms import WeaponName

Odds = tuple[float, float, float]
"""Of going each of the `WAYS` next."""
_Step = tuple[float, float, float, int, int, int]
"""A gait's odds, and then the places in `GAITS` of the gaits that each way leads to."""

GAITS = [
    Gait(before, way, held)
    for before, way in product(WAYS, WAYS)
    if before != way or way == "still"
    for held in range(1, LONGEST_HOLD + 1)
]
ANYONE_TURNS = 0.1
"""How often a player of whom nothing is known takes each other way, in any one stride."""
PRIOR_STRIDES = 2
"""How many strides' worth of what it would otherwise expect are mixed into any counts."""
FAMILIAR = 3
UNFAMILIAR_FIT = 0.6
"""Of any stride from a gait that has been counted fewer than `FAMILIAR` times."""
WORST_FIT = 0.25
"""No one stride counts for more against it, since a wall can stop anyone."""
HORIZON = 14
"""In strides: the slowest reaction, and then the longest flight of a shot."""
BAND = 50
BANDS = 12
"""Ranges are told apart in this many bands, each `BAND` pixels deep."""
ANYONES_SORTS = (0.15, 0.55, 0.3, 0.6, 0.4)
"""The shares of anyone's strides that go back, keep level and go forward; and sideways or not."""
BAND_PRIOR = 6


class Band(NamedTuple):
    """Counts of the strides made at one range."""

    back: int = 0
    level: int = 0
    forward: int = 0
    sidesteps: int = 0

    @property
    def strides(self) -> int:
        return self.back + self.level + self.forward

    @property
    def distinctness(self) -> float:
        """The mean likeness of the player's own strides. It is 0 where they have made none."""
        return self.likeness(self) / max(self.strides, 1)

    def likeness(self, made: Band) -> float:
        """The log of how much likelier some strides are from this player than from just anyone."""
        return sum(
            count * log(max(self._fit(known, share), WORST_FIT))
            for count, known, share in zip(made._sorts(), self._sorts(), ANYONES_SORTS, strict=True)
        )

    def fit(self, forward: float) -> float:
        """How many times likelier so much closing in is from this player than from just anyone."""
        sort = depth_of(forward)
        return self._fit(self[sort], ANYONES_SORTS[sort])

    def _fit(self, known: int, share: float) -> float:
        return (known / share + BAND_PRIOR) / (self.strides + BAND_PRIOR)

    def _sorts(self) -> tuple[int, ...]:
        return self.back, self.level, self.forward, self.sidesteps, self.strides - self.sidesteps


def turn_name(before: Way, way: Way, then: Way) -> str:
    return f"{before}_{way}_{then}"


def _odds_for_anyone(way: Way) -> Odds:
    left, still, right = (1 - 2 * ANYONE_TURNS if w == way else ANYONE_TURNS for w in WAYS)
    return left, still, right


def _mixed(counts: list[int], prior: Odds) -> Odds:
    total = sum(counts) + PRIOR_STRIDES
    left, still, right = (
        (n + PRIOR_STRIDES * p) / total for n, p in zip(counts, prior, strict=True)
    )
    return left, still, right


def band_at(gap: float) -> int:
    return min(int(gap // BAND), BANDS - 1)


@dataclass(frozen=True)
class Footwork:
    turns: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By `turn_name`: how often it was seen, for each length of time that the way had been held."""
    pace: float = 0.0
    """The mean speed of a sidestep, in pixels a tick."""
    ranges: dict[WeaponName, tuple[Band, ...]] = field(default_factory=dict)

    @property
    def strides(self) -> int:
        return sum(map(sum, self.turns.values()))

    @cached_property
    def distinctness(self) -> float:
        """The mean log of the `fit` of the player's own strides."""
        total = sum(
            count * log(self.fit(gait, way))
            for gait in GAITS
            for way, count in zip(WAYS, self._counts(gait), strict=True)
        )
        return total / max(self.strides, 1)

    @cached_property
    def odds(self) -> dict[Gait, Odds]:
        """Where a gait has been seen little, they lean on all the gaits that go the same way."""
        counts = {gait: self._counts(gait) for gait in GAITS}
        by_way = {
            way: _mixed(
                [sum(counts[gait][then] for gait in GAITS if gait.way == way) for then in range(3)],
                _odds_for_anyone(way),
            )
            for way in WAYS
        }
        return {gait: _mixed(counts[gait], by_way[gait.way]) for gait in GAITS}

    def drift(self, gait: Gait, since: int, until: int) -> float:
        """The rightward speed to expect between two ticks, counted from the end of a stride."""
        speeds = self._forecasts[gait]
        ticks = range(since, max(until, since + 1))
        return sum(speeds[min(tick // STRIDE, HORIZON - 1)] for tick in ticks) / len(ticks)

    def band(self, weapon: WeaponName, gap: float) -> Band:
        bands = self.ranges.get(weapon)
        return bands[band_at(gap)] if bands else Band()

    def advance(self, weapon: WeaponName, gap: float, ticks: int) -> float:
        """How far to expect them to come in so long, from that range. Giving ground is negative."""
        come = 0.0
        for _ in range(ticks // STRIDE):
            band = self.band(weapon, max(gap - come, 0.0))
            come += RUN_SPEED * STRIDE * (band.forward - band.back) / (band.strides + BAND_PRIOR)
        return come

    def fit(self, gait: Gait, way: Way) -> float:
        """How many times likelier a stride is from this player than from just anyone."""
        if sum(self._counts(gait)) < FAMILIAR:
            return UNFAMILIAR_FIT
        place = WAYS.index(way)
        return max(self.odds[gait][place] / _odds_for_anyone(gait.way)[place], WORST_FIT)

    def _counts(self, gait: Gait) -> list[int]:
        rows = (self.turns.get(turn_name(gait.before, gait.way, then)) for then in WAYS)
        return [row[gait.held - 1] if row else 0 for row in rows]

    @cached_property
    def _forecasts(self) -> dict[Gait, list[float]]:
        """For each gait, the rightward speed to expect in each of the strides to come."""
        steps = [(*self.odds[gait], *_NEXT[gait]) for gait in GAITS]
        lefts, rights = (_chances_of(way, steps) for way in (WAYS[0], WAYS[-1]))
        return {
            gait: [self.pace * lean for lean in map(_lean, left, right)]
            for gait, left, right in zip(GAITS, lefts, rights, strict=True)
        }


def _chances_of(way: Way, steps: list[_Step]) -> list[tuple[float, ...]]:
    """For each gait, the chance of going one way in each of the strides to come."""
    chances = [[float(gait.way == way) for gait in GAITS]]
    for _ in range(HORIZON):
        # A gait's chance n strides on is the mean of its successors' n - 1 strides on.
        last = chances[-1]
        chances.append([a * last[i] + b * last[j] + c * last[k] for a, b, c, i, j, k in steps])
    return list(zip(*chances[1:], strict=True))


def _lean(left: float, right: float) -> float:
    """From -1 to 1. A shot between two likely places misses both, so it favours the likeliest."""
    left, still, right = (odds * odds * odds * odds for odds in (left, 1 - left - right, right))
    return (right - left) / (left + still + right)


def _successors(gait: Gait) -> tuple[int, int, int]:
    left, still, right = (GAITS.index(gait.after(way)) for way in WAYS)
    return left, still, right


_NEXT = {gait: _successors(gait) for gait in GAITS}
