"""Keeping the enemy's calls from a player who has yet to pick, or who has peeked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from memory.habits.career import GOALS
from memory.habits.guessing import OPTIONS
from memory.telling.briefing import Briefing
from memory.telling.calls import LEFT_EARLY, SIDE_SEEN, Call, with_calls


def without_calls(briefing: Briefing) -> Briefing:
    """With luck in place of the weapon, and of the side that is revealed with it."""

    def without(calls: Sequence[Call]) -> tuple[Call, ...]:
        return (LEFT_EARLY, SIDE_SEEN, *(call for call in calls if call.subject in GOALS))

    return replace(
        briefing,
        plan=with_calls(briefing.plan, without(briefing.calls)),
        calls=without(briefing.calls),
        calls_by_map={map_id: without(calls) for map_id, calls in briefing.calls_by_map.items()},
    )


def sealed(briefing: Briefing) -> Briefing:
    """Without what the player may not see until they have picked."""
    reads = tuple(read for read in briefing.plan.reads if read.kind not in OPTIONS)
    plan = replace(
        briefing.plan, weapon=None, side=None, terminal=None, exit=None, search_first=None
    )
    return replace(
        briefing,
        plan=replace(plan, reads=reads),
        recollection=replace(briefing.recollection, search_first=None, search_map=None),
        calls=(),
        calls_by_map={},
    )
