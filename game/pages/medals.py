"""What each medal of `arena.scoring` was earned for."""

from arena.enemy.turn import MISREADS_TO_RETIRE

MEDALS = {
    "Long con": f"Force {MISREADS_TO_RETIRE} misreads from one read that it began the run with.",
    "Unbroken": "Win every level without losing a life.",
}
