"""Drills: one short fight against one read, which is won by proving the read wrong."""

from __future__ import annotations

from arena.plan import Plan, Read, Setup
from arena.play.level import Level
from arena.reads import READS
from arena.records.level_record import LevelRecord
from arena.rules import MISREAD_TICKS, seconds
from arena.terms import Difficulty, Outcome, WeaponName

DRILL_TICKS = seconds(45)
DRILLS = {kind: spec.practice for kind, spec in READS.items() if spec.practice}


def drill_setup(
    kind: str, seed: int, weapon: WeaponName, difficulty: Difficulty = "normal"
) -> Setup:
    drill = DRILLS[kind]
    read = Read(kind, drill.value, count=0, total=0)
    plan = Plan(
        weapon="rifle", stance="hold", side="centre", reads=(read,), footwork=drill.footwork
    )
    return Setup(drill.map_id, drill.level, seed, weapon, plan, difficulty, drill=kind)


def passed(record: LevelRecord) -> bool:
    """Whether the player proved the read wrong. A drill can also be won by a plain kill."""
    return bool(record.of("misread"))


def drill_outcome(level: Level) -> Outcome | None:
    """Won once the player has had the whole of the misread to enjoy."""
    if misreads := level.record.of("misread"):
        return "won" if level.tick - misreads[0].tick >= MISREAD_TICKS - 1 else None
    return "timeout" if level.tick >= DRILL_TICKS else None
