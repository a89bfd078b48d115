"""Runs the hourly clean-up inside `memorium serve`, which may have no worker to do it."""

from __future__ import annotations

import io
import logging
import threading
import time

from django.conf import settings
from django.core.management import call_command
from django.db import connections

log = logging.getLogger(__name__)

HOUR = 3600


def start() -> None:
    threading.Thread(target=_every_hour, name="housekeeping", daemon=True).start()


def _every_hour() -> None:
    while True:
        for command in settings.WORKER_HOURLY_COMMANDS:
            try:
                call_command(command, stdout=io.StringIO())
            except Exception:
                log.exception("The hourly `%s` failed", command)
        connections.close_all()
        time.sleep(HOUR)
