"""Whether this process has room for more matches, judged by how late their timers run."""

from __future__ import annotations

from collections import deque

WINDOW = 3.0
LATE = 0.02
LATE_SHARE = 0.1
"""The process is full while more than this share of its timers run over LATE seconds late."""

FEWEST, MOST = 8, 200
"""So few are never the cause of lateness, and memory has to be bounded by something."""
AT_A_TIME = 4
WARMING_UP = 5.0
MOST_WARMING_UP = 25
"""A match costs nothing until its level begins, so a rush is let in no faster than it shows."""


class Load:
    def __init__(self) -> None:
        self._timers: deque[tuple[float, bool]] = deque(maxlen=2000)
        self._admitted: deque[float] = deque(maxlen=MOST_WARMING_UP)

    def note_timer(self, lateness: float, now: float) -> None:
        self._timers.append((now, lateness > LATE))

    def note_admission(self, now: float) -> None:
        self._admitted.append(now)

    def room(self, held: int, now: float) -> int:
        """How many more matches may come in now."""
        if held < FEWEST:
            return FEWEST - held
        recent = [late for at, late in self._timers if now - at < WINDOW]
        if sum(recent) > LATE_SHARE * len(recent):
            return 0
        warming_up = sum(now - at < WARMING_UP for at in self._admitted)
        return min(AT_A_TIME, MOST_WARMING_UP - warming_up, MOST - held)


of_this_process = Load()
