"""The sealed part of a plan: its guesses, and the weapon and places that follow from them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from arena.levels.definitions import LEVELS
from arena.plan import Plan, Read
from arena.reads import READS
from arena.terms import WeaponName
from arena.weapons import WEAPONS, counter_to
from memory.habits.career import GOALS, Career
from memory.habits.guessing import Guess, Subject
from memory.habits.trails import Habit

LONGEST_CARRY = 4
"""After so many fights with one weapon it gives up the edge for a fight, to vary the game."""


class Expected(NamedTuple):
    choices: Mapping[str, Any]
    """By subject, the weapon or the side that it expects. None leaves that to the level's seed."""
    matching: bool = False
    """Whether it takes the weapon that it expects, in place of the one that beats it."""

    @property
    def weapon(self) -> WeaponName | None:
        """The one that it carries."""
        theirs: WeaponName | None = self.choices["weapon"]
        return counter_to(theirs) if theirs and not self.matching else theirs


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
    choices: dict[str, Any] = {
        subject: guess.expected if guess and not guess.out_guessed else None
        for subject, guess in guesses_for(career, level, map_id).items()
    }
    return Expected(choices, wants_a_change(career, choices["weapon"]))


def wants_a_change(career: Career, expected: str | None) -> bool:
    """Whether beating the weapon that it expects would mean carrying one weapon for too long."""
    carried = career.enemy_weapon
    if carried is None or career.carried_for < LONGEST_CARRY or career.bluffed:
        return False
    return WEAPONS[carried].beats == expected


def expecting(plan: Plan, expected: Expected) -> Plan:
    return replace(
        plan,
        weapon=expected.weapon,
        side=expected.choices["lane"],
        terminal=expected.choices.get("terminal"),
        exit=expected.choices.get("exit"),
        reads=tuple(aimed(plan.reads, expected)),
    )


def aimed(reads: Iterable[Read], expected: Expected) -> list[Read]:
    """A read on a lane, a terminal or an exit waits where it expects the player, or is left out."""
    return [
        replace(read, value=value)
        for read in reads
        if (value := expected.choices.get(read.kind, read.value))
    ]


def with_reads(plan: Plan, reads: Iterable[Read]) -> Plan:
    """With those that it lacks, after its own. They follow the calls that the plan has sealed."""
    carried = {Habit.of(read) for read in plan.reads}
    calls = Expected({"lane": plan.side, "terminal": plan.terminal, "exit": plan.exit})
    more = aimed((read for read in reads if Habit.of(read) not in carried), calls)
    return replace(plan, reads=(*plan.reads, *more))
