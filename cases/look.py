"""What the enemy wears of its history with a player."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from arena.levels.definitions import LEVELS
from arena.reads import READS
from arena.records.level_record import LevelRecord
from arena.technique import lessons_in
from memory.habits.chronicle import Chronicle
from memory.telling.briefing import Briefing

KILLS = ("rifle", "shotgun", "railgun", "grenade", "mine", "barrel")
MARKS = (*KILLS, "misread", "terminals", "core")
GOAL_MARKS = {"breach": "terminals", "extraction": "core"}
"""By the kind of level that was won."""
MOMENT_MARKS = {"breach": "terminals", "escape": "core"}


@dataclass(frozen=True)
class Look:
    kit: tuple[str, ...] = ()
    """A piece for each thing that it has learned: a read's kind, "lesson:NAME" or "perk:NAME"."""
    marks: tuple[str, ...] = ()
    """One of `MARKS` for each way that it has been beaten."""


def look_of(briefing: Briefing, marks: Iterable[str]) -> Look:
    """The reads are the dossier's, as those that the plan carries depend on its sealed calls."""
    held = {status.read.kind for status in briefing.insight.reads if status.status != "broken"}
    kit = (
        *(kind for kind in READS if kind in held),
        *(f"lesson:{lesson.name}" for lesson in lessons_in(briefing.plan.technique)),
        *(f"perk:{name}" for name in briefing.plan.ready_for),
    )
    return Look(kit, in_order({*marks, *_remembered(briefing.chronicle)}))


def marks_left_by(record: LevelRecord) -> set[str]:
    marks = {kill.note for kill in record.of("kill") if kill.note in KILLS}
    if record.of("misread"):
        marks.add("misread")
    level = LEVELS.get(record.level)
    if record.outcome == "won" and level and level.kind in GOAL_MARKS:
        marks.add(GOAL_MARKS[level.kind])
    return marks


def in_order(marks: set[str]) -> tuple[str, ...]:
    return tuple(mark for mark in MARKS if mark in marks)


def _remembered(chronicle: Chronicle) -> set[str]:
    """Memory may hold fights that no case does, such as those of an earlier release."""
    marks = {"misread"} if chronicle.misreads else set()
    for moment in chronicle.moments:
        if moment.kind in ("kill", "flawless") and moment.note in KILLS:
            marks.add(moment.note)
        elif moment.kind in MOMENT_MARKS:
            marks.add(MOMENT_MARKS[moment.kind])
    return marks
