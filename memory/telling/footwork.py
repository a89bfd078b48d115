"""A player's footwork in words. Where the counts show nothing clearly, it says nothing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate
from operator import add
from typing import NamedTuple

from arena.footwork.model import BAND, Band, Footwork, turn_name
from arena.footwork.strides import LONGEST_HOLD, STRIDE, WAYS, Way
from arena.rules import TICK_RATE
from arena.shadowing.traits import CLOSE, FAR
from arena.weapons import WEAPONS
from memory.telling.wording import listed

FEWEST_STRIDES = 60
FEWEST_BEATS = 8
SECOND = TICK_RATE // STRIDE
"""In strides, as are the next two."""
SHORTEST_BEAT = 3
PIVOT = 2
"""A halt that is no longer than this is part of a turn."""
MOST = 0.6
SELDOM = 0.2
OPPOSITE: dict[Way, Way] = {"left": "right", "right": "left"}


class Rhythm(NamedTuple):
    """One way of moving, to follow "you" and to follow "the player"."""

    present: str
    past: str


def rhythm_in_words(footwork: Footwork) -> str:
    rhythm = rhythm_of(footwork)
    return f"You {rhythm.present}." if rhythm else ""


def rhythm_of(footwork: Footwork) -> Rhythm | None:
    """The most telling thing that is true of it."""
    if footwork.strides < FEWEST_STRIDES:
        return None
    sidesteps = {way: sum(_strides(footwork, way)) for way in OPPOSITE}
    total, usual = sum(sidesteps.values()), max(sidesteps, key=sidesteps.__getitem__)
    if marked := _beat(footwork, total) or _retreat(footwork):
        return marked
    if total < SELDOM * footwork.strides:
        return Rhythm("seldom sidestep", "seldom sidestepped")
    long = {way: _in_long_runs(footwork, way) for way in OPPOSITE}
    if sum(long.values()) > max(total / 2, footwork.strides / 3):
        whither = usual if long[usual] > MOST * total else "one way"
        return Rhythm(f"keep running {whither}", f"kept running {whither}")
    # One long run can tip the share, so the lead must be several seconds as well.
    if sidesteps[usual] > max(MOST * total, (total + FEWEST_STRIDES) / 2):
        more = f"{usual} more than {OPPOSITE[usual]}"
        return Rhythm(f"move {more}", f"moved {more}")
    return None


def _beat(footwork: Footwork, sidesteps: int) -> Rhythm | None:
    """If most of the sidestepping is in runs of about one length: that, and how they end."""
    lefts, rights = (_runs(footwork, way) for way in OPPOSITE)
    runs = list(map(add, lefts, rights))

    def spent_near(length: int) -> int:
        return sum(held * runs[held - 1] for held in (length - 1, length, length + 1))

    length = max(range(SHORTEST_BEAT, LONGEST_HOLD - 1), key=spent_near)
    near = slice(length - 2, length + 1)
    beats = sum(runs[near])
    if beats < FEWEST_BEATS or spent_near(length) < MOST * sidesteps:
        return None
    seconds = f"{spent_near(length) / beats / SECOND:.1f} s"
    at_once = _count(footwork, ((b, w, OPPOSITE[w]) for w in OPPOSITE for b in WAYS))
    pivots = _count(footwork, ((way, "still", OPPOSITE[way]) for way in OPPOSITE))[:PIVOT]
    stops = _count(footwork, ((way, "still", "still") for way in OPPOSITE))[PIVOT - 1]
    both_ways = min(sum(lefts[near]), sum(rights[near])) > beats / 3
    if both_ways and 2 * (sum(at_once) + sum(pivots)) > sum(runs):
        return Rhythm(f"swap sides about every {seconds}", f"swapped sides about every {seconds}")
    if 2 * stops > sum(runs):
        burst = f"in bursts of about {seconds}, with stops between"
        return Rhythm(f"sidestep {burst}", f"sidestepped {burst}")
    return None


def _retreat(footwork: Footwork) -> Rhythm | None:
    bands = [band for bands in footwork.ranges.values() for band in bands]
    back, forward = sum(band.back for band in bands), sum(band.forward for band in bands)
    if back > max(2 * forward, SELDOM * footwork.strides):
        return Rhythm("back away more than you advance", "backed away more than they advanced")
    return None


def _in_long_runs(footwork: Footwork, way: Way) -> int:
    """The strides of the runs that lasted a second or more, from their start."""
    strides = _strides(footwork, way)
    return (SECOND - 1) * strides[SECOND - 1] + sum(strides[SECOND - 1 :])


def _runs(footwork: Footwork, way: Way) -> list[int]:
    """How many ended at each length."""
    return _count(footwork, ((b, way, then) for b in WAYS for then in WAYS if then != way))


def _strides(footwork: Footwork, way: Way) -> list[int]:
    return _count(footwork, ((before, way, then) for before in WAYS for then in WAYS))


def _count(footwork: Footwork, turns: Iterable[tuple[Way, Way, Way]]) -> list[int]:
    """Of those turns together, for each length of time that the way had been held."""
    rows = [footwork.turns.get(turn_name(*turn), (0,) * LONGEST_HOLD) for turn in turns]
    return [sum(column) for column in zip(*rows, strict=True)]


def ranges_in_words(footwork: Footwork) -> str:
    weapons: dict[str, list[str]] = defaultdict(list)
    for weapon, bands in sorted(footwork.ranges.items()):
        if reach := _reach(bands):
            weapons[reach].append(f"the {weapon}")
    reaches = [
        f"at {reach} range with {'every weapon' if len(names) == len(WEAPONS) else listed(names)}"
        for reach, names in weapons.items()
    ]
    if not reaches:
        return ""
    *most, last = reaches
    return f"You fight {', '.join(most)}, and {last}." if most else f"You fight {last}."


def _reach(bands: tuple[Band, ...]) -> str | None:
    """By the median stride."""
    so_far = list(accumulate(band.strides for band in bands))
    if so_far[-1] < FEWEST_STRIDES:
        return None
    gap = BAND * (0.5 + next(place for place, n in enumerate(so_far) if 2 * n >= so_far[-1]))
    return "close" if gap < CLOSE else "long" if gap > FAR else "middle"
