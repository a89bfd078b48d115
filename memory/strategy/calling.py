"""The sealed part of a plan: its guesses, and the weapon and places that follow from them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from arena.levels.definitions import LEVELS
from arena.plan import Plan, Read
from arena.reads import READS
from arena.weapons import counter_to
from memory.habits.career import GOALS, Career
from memory.habits.guessing import Guess, Subject

Expected = Mapping[str, Any]
"""By subject, the weapon or the side that it expects. None leaves that to the level's seed."""


def guesses_for(
    career: Career, level: int | None, map_id: str | None
) -> dict[Subject, Guess | None]:
    """Those that matter in one level, or in a whole run when none is named."""
    coming = career.coming_fight(level or 1, map_id)
    goals = [goal for goal in GOALS if not level or LEVELS[level].kind in READS[goal].levels]
    subjects: list[Subject] = ["weapon", "lane", *goals]
    return {subject: career.guess(subject, coming) for subject in subjects}


def expectations(career: Career, level: int | None, map_id: str | None) -> Expected:
    """It does not act on a guess while the player is out-guessing it."""
    return {
        subject: guess.expected if guess and not guess.out_guessed else None
        for subject, guess in guesses_for(career, level, map_id).items()
    }


def expecting(plan: Plan, expected: Expected) -> Plan:
    return replace(
        plan,
        weapon=counter_to(expected["weapon"]) if expected["weapon"] else None,
        side=expected["lane"],
        terminal=expected.get("terminal"),
        exit=expected.get("exit"),
        reads=tuple(aimed(plan.reads, expected)),
    )


def aimed(reads: Iterable[Read], expected: Expected) -> list[Read]:
    """A read on a lane, a terminal or an exit waits where it expects the player, or is left out."""
    return [
        replace(read, value=value)
        for read in reads
        if (value := expected.get(read.kind, read.value))
    ]
