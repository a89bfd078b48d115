"""Keeping the enemy's calls from a player who has yet to pick, or who has peeked."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from arena.maps import MAPS
from arena.terms import SIDES, WEAPON_NAMES
from memory.habits.career import GOALS
from memory.habits.guessing import OPTIONS
from memory.telling.briefing import Briefing
from memory.telling.calls import LEFT_EARLY, SIDE_SEEN, Call, with_calls

BLANK = "[sealed]"
PLACES = {
    re.sub(r"^the (west |east )?", "", place.name)
    for arena in MAPS.values()
    for place in arena.places
}


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    """Takes several in a row as one, so that the number of blanks tells nothing.

    A word may be part of an id, or follow a line break that is written as in JSON.
    """
    parts = (
        map(re.escape, re.split("[ -]", word)) for word in sorted(words, key=len, reverse=True)
    )
    one = rf"(?:{'|'.join(map('[ _-]?'.join, parts))})s?(?![a-z])"
    return re.compile(rf"(?:(?<![a-z])|(?<=\\[nt])){one}(?:[ _-]{one})*", re.IGNORECASE)


_GROUND = {
    *PLACES,
    *(place.id for arena in MAPS.values() for place in arena.places),
    "west",
    "east",
}
_PICKS = {*WEAPON_NAMES, "rail gun", "shot gun", *SIDES, "center", "middle"}
ANY_PLACE, ANY_PICK, ANY_CALL = map(_any_of, (_GROUND, _PICKS, _GROUND | _PICKS))
"""Each has every word that a call could be. To blank only the true one would give it away."""


def before_the_pick(line: str) -> str:
    """One that is to be said later may name a weapon or a side, which would now read as a call."""
    return ANY_PICK.sub(BLANK, line)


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
