"""Counting habits: from the level records of past runs to a profile of the player."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_high
from typing import Generic, TypeVar

from arena.maps.zones import ZONE_COUNT, zone_at
from arena.plan import Read
from arena.records.behaviour import hp_threshold, majority, opening_lane, style_of
from arena.records.level_record import LevelRecord
from arena.terms import Side, Style, WeaponName
from memory.habits.read_detection import Run, find_reads, weighted

T = TypeVar("T")

WINDOW = 12
"""Runs older than this weigh under 2%, and are not studied."""
RECENT = 3
"""The runs that count towards the heal threshold and the next weapon."""
ENOUGH_SWITCHES = 3
RELIABLE_SHARE = 0.7


@dataclass(frozen=True)
class Tendency(Generic[T]):
    """The value that leads once old runs are discounted, with its raw count."""

    value: T
    count: int
    total: int


@dataclass(frozen=True)
class Profile:
    runs: int = 0
    attempts: int = 0
    side: Tendency[Side] | None = None
    weapon: Tendency[WeaponName] | None = None
    style: Tendency[Style] | None = None
    map: Tendency[str] | None = None
    next_weapon: WeaponName | None = None
    shots: int = 0
    hits: int = 0
    accuracy: float = 0.0
    kills: int = 0
    deaths: int = 0
    heals: int = 0
    heal_below: int | None = None
    tasks: int = 0
    win_rate: float = 0.0
    reads: tuple[Read, ...] = ()
    retired: tuple[str, ...] = ()
    heatmaps: dict[str, tuple[int, ...]] = field(default_factory=dict)


def study(runs: Sequence[Run]) -> Profile:
    """Profile a player from their runs, oldest first."""
    runs = [run for run in runs if run][-WINDOW:]
    records = [record for run in runs for record in run]
    if not records:
        return Profile()
    shots, hits = sum(r.shots for r in records), sum(r.hits for r in records)
    healed_at = [moment.amount for run in runs[-RECENT:] for r in run for moment in r.of("heal")]
    weapon: Tendency[WeaponName] | None = _tendency(runs, lambda record: record.weapon)
    reads, retired = find_reads(runs)
    return Profile(
        runs=len(runs),
        attempts=len(records),
        side=_tendency(runs, opening_lane),
        weapon=weapon,
        style=_tendency(runs, style_of),
        map=_tendency(runs, lambda record: record.map_id),
        next_weapon=_switch(runs) or (weapon.value if weapon else None),
        shots=shots,
        hits=hits,
        accuracy=hits / shots if shots else 0.0,
        kills=sum(record.kills for record in records),
        deaths=sum(record.deaths for record in records),
        heals=sum(record.heals for record in records),
        heal_below=hp_threshold(median_high(healed_at)) if healed_at else None,
        tasks=sum(record.tasks for record in records),
        win_rate=_win_rate(runs),
        reads=reads,
        retired=retired,
        heatmaps=_heatmaps(runs),
    )


def _tendency(
    runs: Sequence[Run], observe: Callable[[LevelRecord], T | None]
) -> Tendency[T] | None:
    seen = [(value, weight) for record, weight in weighted(runs) if (value := observe(record))]
    shares: dict[T, float] = defaultdict(float)
    # Newest first, so that a tie goes to the latest.
    for value, weight in reversed(seen):
        shares[value] += weight
    if not shares:
        return None
    best = max(shares, key=shares.__getitem__)
    return Tendency(best, sum(value == best for value, _ in seen), len(seen))


def _switch(runs: Sequence[Run]) -> WeaponName | None:
    """What the player has reliably picked next, when things stood as they do now."""
    records = [record for run in runs[-RECENT:] for record in run]
    last = records[-1]
    picks = [
        after.weapon
        for before, after in pairwise(records)
        if (before.weapon, before.outcome == "won") == (last.weapon, last.outcome == "won")
    ]
    pick = majority(picks)
    if pick and picks.count(pick) >= max(ENOUGH_SWITCHES, RELIABLE_SHARE * len(picks)):
        return pick
    return None


def _win_rate(runs: Sequence[Run]) -> float:
    played = [
        (record, weight) for record, weight in weighted(runs) if record.outcome != "abandoned"
    ]
    total = sum(weight for _, weight in played)
    return (
        sum(weight for record, weight in played if record.outcome == "won") / total
        if total
        else 0.5
    )


def _heatmaps(runs: Sequence[Run]) -> dict[str, tuple[int, ...]]:
    heat: dict[str, list[float]] = defaultdict(lambda: [0.0] * ZONE_COUNT)
    for record, weight in weighted(runs):
        spawn = zone_at(*record.track[0]) if record.track else None
        for x, y in record.track:
            # Everyone starts at the spawn, so time there says nothing.
            if (zone := zone_at(x, y)) != spawn:
                heat[record.map_id][zone] += weight
    # The square root keeps one long wait from hiding every route.
    return {
        map_id: tuple(round(255 * (share / top) ** 0.5) for share in zones)
        for map_id, zones in heat.items()
        if (top := max(zones))
    }
