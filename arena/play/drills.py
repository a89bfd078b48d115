"""Drills: one short fight against one read or one lesson.

A read is beaten by proving it wrong. A lesson bets on nothing, so its exercise says what beats it.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from arena.plan import Plan, Read, Setup
from arena.play.exercises import Exercise, exercise_for
from arena.reads import READS
from arena.reads.spec import NEVER_MET, Practice, ReadSpec
from arena.records.level_record import LevelRecord
from arena.rulebook import rules_of
from arena.rules import MAX_HP, seconds
from arena.technique import LESSONS, Lesson, technique_of
from arena.terms import Difficulty, Point, WeaponName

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
    start: Point | None = None
    patience: int = 0
    one_throw: bool = False
    exercise: Exercise | None = None
    """For a lesson."""

    @property
    def read(self) -> str:
        """The kind of read that it is against. Empty for a lesson."""
        return self.plan.reads[0].kind if self.plan.reads else ""

    def passed(self, record: LevelRecord) -> bool:
        return bool(record.of("misread")) if self.read else "answered" in record.marks

    def hint(self, record: LevelRecord) -> str:
        """For an attempt that did not pass."""
        if rules_of(record.rules).coached_drills and "stirred" not in record.marks:
            return "You never moved. The drill begins with your first step."
        if self.exercise is None:
            return READS[self.read].hint(record)
        if "cue" in record.marks:
            return self.exercise.if_missed
        return self.exercise.if_uncued if record.of("contact") else NEVER_MET


def drill_name(lesson: Lesson) -> str:
    """A read's drill is named for its kind."""
    return f"lesson-{lesson.name}"


def _against_a_read(spec: ReadSpec, staged: Practice) -> Drill:
    read = Read(spec.kind, staged.value, count=0, total=0)
    plan = replace(SPARRING, weapon="rifle", reads=(read,), footwork=staged.footwork)
    return Drill(
        spec.kind,
        title=spec.title,
        task=staged.task,
        tell=spec.tell,
        answer=spec.answer,
        plan=plan,
        map_id=staged.map_id,
        level=staged.level,
        hp=staged.hp,
        start=staged.start,
        patience=staged.patience,
        one_throw=staged.one_throw,
    )


def _against_a_lesson(lesson: Lesson) -> Drill:
    exercise = exercise_for(lesson)
    return Drill(
        drill_name(lesson),
        title=lesson.title,
        task=exercise.task,
        tell=lesson.tell,
        answer=lesson.answer,
        plan=replace(SPARRING, technique=technique_of([lesson.name])),
        map_id=exercise.map_id,
        hp=exercise.hp,
        exercise=exercise,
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
