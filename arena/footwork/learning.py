"""Adding a fight to a player's footwork, and asking whether the footwork saw it coming."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from math import log
from operator import add

from arena.footwork.model import BANDS, WORST_FIT, Band, Footwork, band_at, turn_name
from arena.footwork.strides import (
    BACK,
    FORWARD,
    LEVEL,
    LONGEST_HOLD,
    REACTING,
    STRIDE,
    Spell,
    depth_of,
    way_of,
)
from arena.rules import RUN_SPEED

MOST_STRIDES = 2400
"""About twenty fights. At this many every count is halved, so old ways fade."""
PACE_MEMORY = 600
"""In sidesteps."""

LATE, AHEAD = 2, 4
"""On normal, a lead begins this many strides after the last one seen, and covers this many."""
NEAR_MISS = 55
"""With the enemy's aim error, a lead that is out by this many pixels no longer hits."""
STRANGERS_LEADS = (1 / 6, 1 / 2, 5 / 6)
"""A stranger expects some share of the last stride's speed to go on, and draws the share."""
FEWEST_LEADS = 20

RANGE_WEIGHT = 0.3
"""Closing or giving ground goes on for several strides, which are therefore not separate proofs."""
KEPT_UP = 0.6
"""The share of their usual distinctness that a player must show. A new trick that is a little like
the old one is still likelier from them than from just anyone, and would otherwise go unnoticed."""
LEEWAY = 0.13
"""Allowed for each stride, since nobody moves quite the same in two fights."""


def learn(footwork: Footwork, spells: Sequence[Spell]) -> Footwork:
    if footwork.strides >= MOST_STRIDES:
        footwork = _halved(footwork)
    turns = {name: list(counts) for name, counts in footwork.turns.items()}
    ranges = dict(footwork.ranges)
    for spell in spells:
        for gait, rightward in zip(spell.gaits(), spell.rightward, strict=True):
            name = turn_name(gait.before, gait.way, way_of(rightward))
            turns.setdefault(name, [0] * LONGEST_HOLD)[gait.held - 1] += 1
        bands = list(ranges.get(spell.weapon, (Band(),) * BANDS))
        for gap, stride in islice(zip(spell.gaps, _strides_in(spell), strict=True), REACTING, None):
            bands[band_at(gap)] = Band(*map(add, bands[band_at(gap)], stride))
        ranges[spell.weapon] = tuple(bands)
    counted = {name: tuple(counts) for name, counts in sorted(turns.items())}
    return Footwork(counted, _pace(footwork, spells), ranges)


def gain(footwork: Footwork, spells: Sequence[Spell]) -> float | None:
    """How many more of its shots would hit if led by the footwork, as a share of all its shots.

    None for a fight too short to tell.
    """
    gains = []
    for spell in spells:
        steps = spell.rightward
        for index, gait in enumerate(spell.gaits()[1 : 1 - LATE - AHEAD], 1):
            went = sum(steps[index + LATE : index + LATE + AHEAD])
            drift = footwork.drift(gait, LATE * STRIDE, (LATE + AHEAD) * STRIDE)
            guesses = [_hits(share * steps[index - 1] * AHEAD - went) for share in STRANGERS_LEADS]
            gains.append(_hits(drift * AHEAD * STRIDE - went) - sum(guesses) / len(guesses))
    return sum(gains) / len(gains) if len(gains) >= FEWEST_LEADS else None


def range_fit(footwork: Footwork, spells: Sequence[Spell]) -> float:
    """How well it foresaw their closing in and giving ground: the mean log of each stride's fit."""
    fits = []
    for spell in spells:
        for gap, forward in zip(spell.gaps[REACTING:], spell.forward[REACTING:], strict=True):
            fit = max(footwork.band(spell.weapon, gap).fit(forward), WORST_FIT)
            # Whoever does nothing keeps their range, so foreseeing that earns nothing.
            fits.append(log(min(fit, 1.0) if depth_of(forward) == LEVEL else fit))
    return sum(fits) / max(len(fits), 1)


def surprise(footwork: Footwork, spells: Sequence[Spell]) -> float:
    """By how much a fight's strides fall short of being like the player's, as a log of odds."""
    total = 0.0
    for spell in spells:
        strides = zip(spell.gaits(), spell.rightward, spell.gaps, _strides_in(spell), strict=True)
        for gait, rightward, gap, stride in islice(strides, REACTING, None):
            band, way = footwork.band(spell.weapon, gap), way_of(rightward)
            usual = footwork.distinctness + RANGE_WEIGHT * band.distinctness
            shown = log(footwork.fit(gait, way)) + RANGE_WEIGHT * band.likeness(stride)
            total += KEPT_UP * usual - LEEWAY - shown
    return total


def _hits(error: float) -> float:
    return max(1 - abs(error) / NEAR_MISS, 0.0)


def _strides_in(spell: Spell) -> Iterator[Band]:
    for right, forward in zip(spell.rightward, spell.forward, strict=True):
        depth = depth_of(forward)
        yield Band(
            back=depth == BACK,
            level=depth == LEVEL,
            forward=depth == FORWARD,
            sidesteps=way_of(right) != "still",
        )


def _pace(footwork: Footwork, spells: Sequence[Spell]) -> float:
    steps = (one for spell in spells for one in spell.rightward if way_of(one) != "still")
    speeds = [min(abs(one) / STRIDE, RUN_SPEED) for one in steps]
    weight = min(footwork.strides, PACE_MEMORY) if footwork.pace else 0
    return round((footwork.pace * weight + sum(speeds)) / (weight + len(speeds) or 1), 2)


def _halved(footwork: Footwork) -> Footwork:
    return replace(
        footwork,
        turns={name: tuple(n // 2 for n in counts) for name, counts in footwork.turns.items()},
        ranges={
            weapon: tuple(Band(*(n // 2 for n in band)) for band in bands)
            for weapon, bands in footwork.ranges.items()
        },
    )
