"""Why a run cannot be played again, in words for its viewer."""

from __future__ import annotations

from arena.maps import MAPS
from game.models import Attempt, Run

ERASED = "This replay was erased along with the enemy's memory. The score stays."
OLDER_RULES = (
    "This run was played under older rules, so it would not play back truly. Its data is kept."
)
NO_MAP = "This run was played on a map that the game no longer has. Its data is kept."
DAMAGED = "This replay's stored data is damaged, so it cannot be played."


def why_unavailable(run: Run, attempts: list[Attempt]) -> str:
    """Empty when the run can be replayed."""
    if run.erased:
        return ERASED
    if run.map_id not in MAPS:
        return NO_MAP
    return "" if all(attempt.replayable for attempt in attempts) else OLDER_RULES
