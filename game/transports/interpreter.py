"""Setting Python up for a process in which some match has a tick due every millisecond."""

from __future__ import annotations

import gc
import sys

SWITCH_INTERVAL = 0.0002


def favour_live_matches() -> None:
    """Call it once the application is loaded."""
    # A full collection would otherwise walk every library's objects, while all matches wait.
    gc.freeze()
    # After each socket call, the event loop waits this long for a thread that is saving a match
    # or rendering a page to give way. Python's default is 5 ms.
    sys.setswitchinterval(SWITCH_INTERVAL)
