"""Drills: one short fight against one read or one lesson.

A read is beaten by proving it wrong. A lesson bets on nothing, so it is beaten by a kill.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from arena.plan import Plan, Read, Setup
from arena.play.level import Level
from arena.reads import READS
from arena.reads.spec import Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.rules import MAX_HP, MISREAD_TICKS, TICK_RATE, seconds
from arena.technique import LESSONS, Lesson, technique_of
from arena.terms import Difficulty, Outcome, WeaponName

DRILL_TICKS = seconds(45)
SPARRING = Plan(stance="hold", side="centre")


@dataclass(frozen=True)
class Drill:
    name: str
    title: str
    task: str
    tell: str
    answer: str
    plan: Plan
    """If it names no weapon, the enemy takes the player's."""
    map_id: str = "foundry"
    level: int = 1
    hp: int = MAX_HP
    """The player's, at the start."""

    @property
    def read(self) -> str:
        """The kind of read that it is against. Empty for a lesson."""
        return self.plan.reads[0].kind if self.plan.reads else ""

    def passed(self, record: LevelRecord) -> bool:
        return bool(record.of("misread")) if self.read else record.outcome == "won"


def drill_name(lesson: Lesson) -> str:
    """A read's drill is named for its kind."""
    return f"lesson-{lesson.name}"


def _against_a_read(spec: ReadSpec, staged: Practice) -> Drill:
    read = Read(spec.kind, staged.value, count=0, total=0)
    plan = replace(SPARRING, weapon="rifle", reads=(read,), footwork=staged.footwork)
    words = spec.title, staged.task, spec.tell, spec.answer
    return Drill(spec.kind, *words, plan, staged.map_id, staged.level, staged.hp)


def _against_a_lesson(lesson: Lesson) -> Drill:
    return Drill(
        drill_name(lesson),
        title=lesson.title,
        task=f"It has learned to {lesson.deed}. Kill it within {DRILL_TICKS // TICK_RATE} seconds.",
        tell=lesson.tell,
        answer=lesson.answer,
        plan=replace(SPARRING, technique=technique_of([lesson.name])),
    )


DRILLS = {
    drill.name: drill
    for drill in (
        *(_against_a_read(spec, spec.practice) for spec in READS.values() if spec.practice),
        *map(_against_a_lesson, LESSONS.values()),
    )
}


def drill_setup(
    name: str, seed: int, weapon: WeaponName, difficulty: Difficulty = "normal"
) -> Setup:
    drill = DRILLS[name]
    plan = replace(drill.plan, weapon=drill.plan.weapon or weapon)
    return Setup(drill.map_id, drill.level, seed, weapon, plan, difficulty, drill=name)


def drill_outcome(level: Level) -> Outcome | None:
    """Won once the player has had the whole of a misread to enjoy."""
    if misreads := level.record.of("misread"):
        return "won" if level.tick - misreads[0].tick >= MISREAD_TICKS - 1 else None
    return "timeout" if level.tick >= DRILL_TICKS else None
