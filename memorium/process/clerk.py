"""The clerk's process, and starting it. game.clerk says what it is for."""

from __future__ import annotations

import os
import secrets
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from multiprocessing import AuthenticationError
from multiprocessing.connection import Listener
from pathlib import Path
from tempfile import gettempdir

import django
from django.conf import settings

from game import clerk
from game.transports.interpreter import favour_live_matches, give_way_to_live_matches
from memorium.data.database import keep_embedded_open
from memorium.process.child import keep_beating, watch_parent
from memorium.process.supervisor import BEAT_EVERY, PYTHON, Child, Supervisor, last_beat

THREADS = 8
CLERKS_HEARTBEAT = "MEMORIUM_CLERK_HEARTBEAT"


def start() -> None:
    """Start a clerk for this process and its children, unless its parent has. It ends with us."""
    for child in appoint():
        Supervisor(child).start()


def appoint() -> list[Child]:
    """The clerk to start, if one is wanted. From now on this process and its children call it."""
    if not settings.CLERK or clerk.ADDRESS in os.environ:
        return []
    folder = r"\\.\pipe" if sys.platform == "win32" else gettempdir()
    address = os.environ[clerk.ADDRESS] = f"{folder}{os.sep}memorium-{secrets.token_hex(8)}"
    child = Child((*PYTHON, __name__, address), "the clerk")
    os.environ[CLERKS_HEARTBEAT] = child.heartbeat
    return [child]


def is_well() -> bool:
    """False while the clerk starts, or has stopped. True if this process does without one."""
    if CLERKS_HEARTBEAT not in os.environ:
        return True
    return time.time() - (last_beat(Path(os.environ[CLERKS_HEARTBEAT])) or 0) < 3 * BEAT_EVERY


def _serve(address: str) -> None:
    del os.environ[clerk.ADDRESS]
    django.setup()
    keep_embedded_open()
    # Loaded at first use, these would take a second while the database is locked.
    import_module(settings.ROOT_URLCONF)
    import_module("memory.strategy.pipeline").graph()
    # A replay is made in one thread while another holds the database's lock to store a level.
    favour_live_matches()
    give_way_to_live_matches()
    watch_parent()
    if sys.platform != "win32":
        # A clerk that was killed leaves its socket behind.
        Path(address).unlink(missing_ok=True)
    # The pool is left last, so that a level which is being stored is finished.
    with (
        ThreadPoolExecutor(THREADS) as threads,
        Listener(address, backlog=64, authkey=clerk.key()) as listener,
    ):
        keep_beating()
        while True:
            with suppress(AuthenticationError, ConnectionError, EOFError):
                threads.submit(clerk.answer, listener.accept())


if __name__ == "__main__":
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit())
    _serve(sys.argv[1])
