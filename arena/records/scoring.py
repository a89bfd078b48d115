"""A run's score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from arena.levels.definitions import LEVELS
from arena.plan import Plan
from arena.records.level_record import LevelRecord
from arena.rulebook import rules_of
from arena.rules import MISREADS_TO_RETIRE, OVERTIME, TICK_RATE

LEVEL_POINTS = 500
"""Times the level's place in the run."""
TASK_POINTS = 150
POINTS_PER_SECOND_SAVED = 4
ACCURACY_POINTS = 400
"""For each level won without a miss."""
MOST_MEMORY_BONUS = 0.5


@dataclass(frozen=True)
class RunScore:
    lines: list[tuple[str, int]]
    multiplier: float
    total: int
    medals: list[str]


def score_run(records: Sequence[LevelRecord], plans: Sequence[Plan]) -> RunScore:
    """Score a run's attempts, given the plan that was sealed for each."""
    won = [record for record in records if record.outcome == "won"]
    # Only a level's last attempt counts, so that dying is no way to farm tasks.
    counted = {record.level: record for record in records}.values()
    saved = sum(max(OVERTIME - record.ticks, 0) for record in won) // TICK_RATE
    accuracy = sum(ACCURACY_POINTS * record.hits // record.shots for record in won if record.shots)
    lines = [
        ("Objectives", LEVEL_POINTS * sum(_places(won))),
        ("Terminals", TASK_POINTS * sum(record.tasks for record in counted)),
        ("Speed", POINTS_PER_SECOND_SAVED * saved),
        ("Accuracy", accuracy),
        ("Misreads", sum(map(_misread_points, counted))),
    ]
    multiplier = round(1 + MOST_MEMORY_BONUS * (plans[0].knowledge if plans else 0), 2)
    total = round(sum(points for _, points in lines) * multiplier)
    return RunScore(lines, multiplier, total, _medals(records, plans))


def _places(won: Sequence[LevelRecord]) -> list[int]:
    """In a drawn order, a level's number does not say how far into the run it came."""
    return [n if rules_of(one.rules).varied_runs else one.level for n, one in enumerate(won, 1)]


def _misread_points(record: LevelRecord) -> int:
    return rules_of(record.rules).misread_points * len(record.of("misread"))


def _medals(records: Sequence[LevelRecord], plans: Sequence[Plan]) -> list[str]:
    misreads = Counter(moment.note for record in records for moment in record.of("misread"))
    planted = plans[0].reads if plans else ()
    medals = []
    if any(misreads[read.kind] >= MISREADS_TO_RETIRE for read in planted):
        medals.append("Long con")
    if len(records) == len(LEVELS) and all(record.outcome == "won" for record in records):
        medals.append("Unbroken")
    return medals
