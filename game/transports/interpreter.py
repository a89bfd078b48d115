"""Sharing the processor when some match has a tick due every millisecond."""

from __future__ import annotations

import gc
import sys

import psutil

SWITCH_INTERVAL = 0.0002
NICENESS = 7
"""A sixth of a contested core. With less, a busy machine would take seconds to store a level."""


def favour_live_matches() -> None:
    """Call it once the application is loaded."""
    # A full collection would otherwise walk every library's objects, while all matches wait.
    gc.freeze()
    # After each socket call, the event loop waits this long for a thread that is saving a match
    # or rendering a page to give way. Python's default is 5 ms.
    sys.setswitchinterval(SWITCH_INTERVAL)


def give_way_to_live_matches() -> None:
    """Lower this process's priority for good: it has work that can wait a moment."""
    process = psutil.Process()
    if sys.platform == "win32":
        process.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        process.nice(max(process.nice(), NICENESS))
