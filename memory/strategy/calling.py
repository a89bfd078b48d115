"""The sealed part of a plan: its calls, and the weapon and places that follow from them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from arena.levels.definitions import LEVELS
from arena.plan import Plan, Read
from arena.reads import READS
from arena.weapons import counter_to
from memory.habits.career import GOALS
from memory.habits.guessing import Subject
from memory.habits.profile import Profile
from memory.telling.calls import Call, call_of


def calls_for(
    profile: Profile, level: int | None = None, map_id: str | None = None
) -> tuple[Call, ...]:
    """The calls that matter in one level, or in a whole run when none is named."""
    career = profile.career
    occasion = career.occasion(level or 1, map_id)
    goals = [goal for goal in GOALS if not level or LEVELS[level].kind in READS[goal].levels]
    subjects: list[Subject] = ["weapon", "lane", *goals]
    return tuple(call_of(subject, career.guess(subject, occasion)) for subject in subjects)


def with_calls(plan: Plan, calls: Sequence[Call]) -> Plan:
    """A call that expects nothing leaves the choice to the level's seed."""
    expected: dict[str, Any] = {call.subject: call.expected for call in calls}
    return replace(
        plan,
        weapon=counter_to(expected["weapon"]) if expected["weapon"] else None,
        side=expected["lane"],
        terminal=expected.get("terminal"),
        exit=expected.get("exit"),
        reads=tuple(aimed(plan.reads, calls)),
    )


def aimed(reads: Iterable[Read], calls: Sequence[Call]) -> list[Read]:
    """A read on a lane, a terminal or an exit waits where the call says, or is left out."""
    expected: dict[str, str | None] = {call.subject: call.expected for call in calls}
    return [
        replace(read, value=value)
        for read in reads
        if (value := expected.get(read.kind, read.value))
    ]
