"""What a player is told in a drill, before it and after it."""

from __future__ import annotations

from arena.play.drills import DRILLS, passed
from game.live.state import Coaching
from game.models import Run
from game.salvage import last_record

NOT_PASSED = {
    "won": "You won the fight, but never proved the read wrong.",
    "died": "It killed you before you proved the read wrong.",
    "timeout": "Time ran out before you proved the read wrong.",
}


def coaching_for(run: Run) -> Coaching | None:
    drill = DRILLS.get(run.drill)
    return Coaching(run.drill, drill.title, drill.tell, drill.answer, drill.task) if drill else None


def verdict_on(run: Run) -> str:
    """Empty for a drill that was left part-way."""
    record = last_record(run)
    if record and passed(record):
        return "You proved the read wrong. In a run, that is your moment to strike."
    return NOT_PASSED.get(record.outcome, "") if record else ""
