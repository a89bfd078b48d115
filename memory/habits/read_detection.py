"""Deciding which habits have enough evidence behind them to be played as reads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import comb

from arena.levels.definitions import LEVELS
from arena.plan import Read
from arena.reads import READS
from arena.reads.spec import NOT_THIS_TIME, ReadSpec
from arena.records.level_record import LevelRecord
from arena.rules import MISREADS_TO_RETIRE

Run = Sequence[LevelRecord]
Weighted = tuple[LevelRecord, float]

HALF_LIFE = 2
"""In runs."""
FEWEST_OBSERVATIONS = 5
LUCK = 0.005
"""A count is evidence only if luck would give it to that one value less often than this."""
LEAST_STRENGTH = 0.6
"""The recency-weighted share of the observations that must agree."""


def weighted(runs: Sequence[Run]) -> Iterator[Weighted]:
    """Each record with its weight, oldest first. Repeating levels makes a run no heavier."""
    for index, run in enumerate(runs):
        weight = 0.5 ** ((len(runs) - 1 - index) / HALF_LIFE) / max(len(run), len(LEVELS))
        for record in run:
            yield record, weight


def find_reads(runs: Sequence[Run]) -> tuple[tuple[Read, ...], tuple[str, ...]]:
    """The reads that the runs support, by rank, and the kinds that misreads have retired."""
    # Otherwise a few runs, abandoned at the spawn, would push all evidence out of the span.
    runs = [run for run in runs if any(map(_was_played, run))]
    reads: list[Read] = []
    retired: list[str] = []
    for spec in READS.values():
        recent = list(weighted(runs[-spec.span :]))
        standing = _since_retirement(spec, recent)
        maps = dict.fromkeys(record.map_id for record, _ in reversed(standing))
        found = [
            read
            for map_id in (maps if spec.per_map else [None])
            if (read := _read(spec, standing, map_id))
        ]
        reads += found
        if not found and len(standing) < len(recent):
            retired.append(spec.kind)
    return tuple(reads), tuple(retired)


def _was_played(record: LevelRecord) -> bool:
    return record.outcome != "abandoned" or bool(record.of("contact"))


def _since_retirement(spec: ReadSpec, records: list[Weighted]) -> list[Weighted]:
    """Two misreads wipe a read's evidence, unless it proves right again between them."""
    start = misreads = 0
    for index, (record, _) in enumerate(records):
        verdicts = [moment.kind for moment in record.moments if moment.note == spec.kind]
        if "misread" in verdicts:
            misreads += verdicts.count("misread")
        elif "confirmed" in verdicts:
            misreads = 0
        if misreads >= MISREADS_TO_RETIRE:
            start, misreads = index + 1, 0
    return records[start:]


def _read(spec: ReadSpec, records: list[Weighted], map_id: str | None) -> Read | None:
    seen = [
        (observation, weight)
        for record, weight in records
        if map_id in (None, record.map_id) and (observation := spec.observe(record))
    ]
    shown = [pair for pair in reversed(seen) if pair[0] != NOT_THIS_TIME]
    support = {
        value: [weight for observation, weight in shown if spec.agrees(value, observation)]
        for value, _ in shown
    }
    if not support:
        return None
    value = max(support, key=lambda value: sum(support[value]))
    count, total = len(support[value]), len(seen)
    strength = sum(support[value]) / sum(weight for _, weight in seen)
    if (
        count < FEWEST_OBSERVATIONS
        or strength < LEAST_STRENGTH
        or _by_luck(count, total, spec.chance) > LUCK
    ):
        return None
    return Read(spec.kind, value, count, total, round(strength, 2), map_id)


def _by_luck(count: int, total: int, chance: float) -> float:
    """The probability of at least this many in so many tries."""
    return sum(
        comb(total, k) * chance**k * (1 - chance) ** (total - k) for k in range(count, total + 1)
    )
