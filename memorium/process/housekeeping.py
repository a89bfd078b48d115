"""The site's clean-up, which `memorium serve` and the worker run every hour."""

from __future__ import annotations

import logging
import threading
import time

from django.contrib.sessions.backends.db import SessionStore
from django.db import connections

from accounts.models import Player
from game import clerk
from game.lifecycle import abandon_stale_runs, remember_missed_runs
from game.replays.prepared import drop_orphans
from memory.jobs.spending import drop_old_usage

log = logging.getLogger(__name__)

HOUR = 3600


def tidy() -> int:
    """Drop what has expired, finish what was left undone, and say how many open runs ended."""
    SessionStore.clear_expired()
    drop_old_usage()
    drop_orphans()
    for player in Player.objects.filter(runs__missed_by_memory=True).distinct():
        clerk.call(remember_missed_runs, player)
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
