"""Several web workers, each a process that accepts connections from one shared socket."""

from __future__ import annotations

import os
import signal
import socket
import sys
import threading
from collections.abc import Callable

from django.conf import settings

from memorium.process.startup import check, name_services
from memorium.process.supervisor import PYTHON, Supervisor

MOST_BY_DEFAULT = 4
"""Enough for several classes. More would cost memory, and queue for SQLite's one writer."""
CAN_SHARE_A_SOCKET = sys.platform != "win32"


def how_many(asked: int | None) -> int:
    if not CAN_SHARE_A_SOCKET:
        return 1
    count = asked or min(_cores(), MOST_BY_DEFAULT)
    return min(count, settings.MAX_MATCHES or count)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _shares(total: int, count: int) -> list[int]:
    return [len(range(number, total, count)) for number in range(count)]


def run(listener: socket.socket, count: int, on_ready: Callable[[], None]) -> None:
    """Keep the workers running until told to stop."""
    name_services()
    # A worker would only fail these again and again.
    check()
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    limits = _shares(settings.MAX_MATCHES or 0, count)
    workers = [
        Supervisor(
            (*PYTHON, "memorium.process.web", str(listener.fileno()), *settings.ALLOWED_HOSTS),
            f"web worker {number}",
            pass_fds=[listener.fileno()],
            env={"MAX_MATCHES": str(limit or "")},
            # Whatever kills the group must take them too, or they would keep the port.
            process_group=None,
        )
        for number, limit in enumerate(limits, 1)
    ]
    for worker in workers:
        worker.start()
    on_ready()
    stopping.wait()
    for worker in workers:
        worker.ask_to_stop()
    for worker in workers:
        worker.stop()
