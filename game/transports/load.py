"""Whether this process has room for more matches.

Late timers say that it is full, but only once its players feel that too. So the processor time of
the matches that are under way says beforehand how many more will fit.
"""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

WINDOW, SHORTEST_SPAN = 3.0, 0.5
LATE = 0.02
LATE_SHARE = 0.03
"""The process is full while more than this share of its timers run over LATE seconds late."""
BUSIEST = 0.55
"""The share of a core to fill. The rest is for the seconds in which many matches are in combat."""

FEWEST, MOST = 8, 200
"""So few are never the cause of lateness, and memory has to be bounded by something."""
AT_A_TIME = 4
WARMING_UP = 8.0
"""A match costs little until its pick and countdown are over."""
MOST_WARMING_UP = 25


class Timer(NamedTuple):
    at: float
    late: bool
    cpu: float


class Load:
    def __init__(self) -> None:
        self._timers: deque[Timer] = deque(maxlen=2000)
        self._admitted: deque[float] = deque(maxlen=MOST_WARMING_UP)

    def note_timer(self, lateness: float, now: float, cpu: float) -> None:
        """`cpu` is the processor time that this process has used so far."""
        self._timers.append(Timer(now, lateness > LATE, cpu))

    def note_admission(self, now: float) -> None:
        self._admitted.append(now)

    def room(self, held: int, now: float) -> int:
        """How many more matches may come in now."""
        if held < FEWEST:
            return FEWEST - held
        recent = [timer for timer in self._timers if now - timer.at < WINDOW]
        busy = _share_of_a_core(recent)
        if busy > BUSIEST or sum(timer.late for timer in recent) > LATE_SHARE * len(recent):
            return 0
        warming_up = sum(now - at < WARMING_UP for at in self._admitted)
        most = _most_that_fit(held - warming_up, busy)
        return max(min(AT_A_TIME, MOST_WARMING_UP - warming_up, most - held), 0)


def _share_of_a_core(recent: list[Timer]) -> float:
    """Pages count too: a rush of sign-ups makes matches as late as other matches do."""
    if not recent:
        return 0.0
    return (recent[-1].cpu - recent[0].cpu) / max(recent[-1].at - recent[0].at, SHORTEST_SPAN)


def _most_that_fit(under_way: int, busy: float) -> int:
    if under_way < FEWEST:
        return MOST_WARMING_UP
    return min(int(under_way * BUSIEST / busy), MOST) if busy else MOST


of_this_process = Load()
