"""What a web process does before it serves, under any server."""

from __future__ import annotations

import logging
import os
from concurrent.futures import ThreadPoolExecutor

from django.core import checks
from django.core.exceptions import ImproperlyConfigured
from django.db import connections

from arena.play.warm_up import warm_up
from game.transports.interpreter import favour_live_matches
from memorium.data.database import keep_embedded_open, migrate_embedded
from memorium.http.metrics import clear_stale_files
from memorium.process import clerk
from memory.services.notices import notices

NAMED = "MEMORIUM_SERVICES_NAMED"

log = logging.getLogger("memorium.services")
# Where players' data goes is said whatever LOG_LEVEL is.
log.setLevel(logging.INFO)


def prepare() -> None:
    # uvicorn imports the application inside its event loop, where Django allows no query.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(_prepare).result()


def check() -> None:
    if errors := [message for message in checks.run_checks() if message.is_serious()]:
        raise ImproperlyConfigured("\n".join(map(str, errors)))


def name_services() -> None:
    """Once, for this process and its children."""
    if NAMED not in os.environ:
        os.environ[NAMED] = "true"
        for notice in notices():
            log.info("%s", notice)


def _prepare() -> None:
    name_services()
    clerk.start()
    # The checks also import every view, which would otherwise stall the first matches.
    check()
    migrate_embedded()
    keep_embedded_open()
    clear_stale_files()
    connections.close_all()
    warm_up()
    favour_live_matches()
