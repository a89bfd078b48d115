"""What each medal of `arena.records.scoring` was earned for."""

from arena.rules import MISREADS_TO_RETIRE
from memory.telling.wording import times

MEDALS = {
    "Long con": (
        f"Start a run with a read against you, and fool that read {times(MISREADS_TO_RETIRE)}."
    ),
    "Unbroken": "Win every level without losing a life.",
}
