"""The five levels of a run."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from arena.rules import HACK_TICKS, seconds

LevelKind = Literal["kill", "breach", "extraction", "reckoning"]
"""Each is a module of `arena.levels.kinds`."""

BREACH_TERMINALS = 2
DOWN_TICKS = seconds(10)
EXTRACTION_TICKS = seconds(7)

PHASES = 3
PHASE_SHIELD = 25
PHASE_BREAK = seconds(4)
PHASE_HEAL = 40


@dataclass(frozen=True, slots=True)
class LevelSpec:
    number: int
    name: str
    brief: str
    """The goal in a few words."""
    goal: str
    kind: LevelKind
    sight: int = 560
    hack_ticks: int = HACK_TICKS


LEVELS: dict[int, LevelSpec] = {
    spec.number: spec
    for spec in (
        LevelSpec(1, "Contact", "Find it and kill it.", "Find the enemy and kill it.", "kill"),
        LevelSpec(
            2,
            "Breach",
            "Hack two terminals.",
            "Hack two terminals while it hunts you. A kill only keeps it down for ten seconds.",
            "breach",
            hack_ticks=seconds(4),
        ),
        LevelSpec(
            3,
            "Blackout",
            "Kill it in the dark.",
            "Kill it in the dark. Neither of you sees far: listen.",
            "kill",
            sight=270,
        ),
        LevelSpec(
            4,
            "Extraction",
            "Hold the core at an exit, unseen.",
            "Carry the beeping core to any exit, and hold it there out of the enemy's sight.",
            "extraction",
        ),
        LevelSpec(
            5,
            "Reckoning",
            "Beat it three times.",
            "Beat it three times. Each phase has a shield: shoot it off, or prove its read wrong.",
            "reckoning",
        ),
    )
}


def level_name(number: int) -> str:
    """A level's name. Records outlive a level, so one that is gone is named by its number."""
    return LEVELS[number].name if number in LEVELS else f"Level {number}"
