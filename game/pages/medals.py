"""What each medal of `arena.records.scoring` was earned for."""

from arena.rules import MISREADS_TO_RETIRE

MEDALS = {
    "Long con": f"Force {MISREADS_TO_RETIRE} misreads from one read that it began the run with.",
    "Unbroken": "Win every level without losing a life.",
}
