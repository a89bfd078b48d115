"""The site's clean-up, which `memorium serve` and the worker run every hour."""

from __future__ import annotations

import logging
import threading
import time

from django.contrib.sessions.backends.db import SessionStore
from django.db import connections

from game.lifecycle import abandon_stale_runs
from game.replays.shelf import drop_orphans
from memory.jobs.spending import drop_old_usage

log = logging.getLogger(__name__)

HOUR = 3600


def tidy() -> int:
    """Drop what has expired, end the runs that were left open, and say how many those were."""
    SessionStore.clear_expired()
    drop_old_usage()
    drop_orphans()
    return abandon_stale_runs()


def start() -> None:
    threading.Thread(target=_every_hour, name="housekeeping", daemon=True).start()


def _every_hour() -> None:
    while True:
        try:
            tidy()
        except Exception:
            log.exception("The hourly clean-up failed")
        connections.close_all()
        time.sleep(HOUR)
