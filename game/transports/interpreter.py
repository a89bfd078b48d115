"""Sharing the processor when some match has a tick due every millisecond."""

from __future__ import annotations

import gc
import sys

import psutil

SWITCH_INTERVAL = 0.0002
NICENESS = 7
"""A sixth of a contested core. With less, a busy machine would take seconds to store a level."""
NICEST = 19


def favour_live_matches() -> None:
    """Call it once the application is loaded."""
    # A full collection would otherwise walk every library's objects, while all matches wait.
    gc.freeze()
    # After each socket call, the event loop waits this long for a thread that is saving a match
    # or rendering a page to give way. Python's default is 5 ms.
    sys.setswitchinterval(SWITCH_INTERVAL)


def give_way_to_live_matches() -> None:
    """Lower this process's priority for good: it has work that can wait a moment."""
    _lower_priority(NICENESS, "BELOW_NORMAL_PRIORITY_CLASS")


def give_way_to_everything() -> None:
    """The same, for work that nobody waits for. On Linux, threads that run already are spared."""
    _lower_priority(NICEST, "IDLE_PRIORITY_CLASS")


def _lower_priority(niceness: int, on_windows: str) -> None:
    process = psutil.Process()
    if sys.platform == "win32":
        process.nice(getattr(psutil, on_windows))
    else:
        process.nice(max(process.nice(), niceness))
