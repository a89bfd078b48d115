"""Several web workers, each a process that accepts connections from one shared socket."""

from __future__ import annotations

import os
import socket
import sys

from django.conf import settings

from memorium.process.supervisor import PYTHON, Child

MOST_BY_DEFAULT = 4
"""Enough for several classes. More would cost memory, and queue for SQLite's one writer."""
CAN_SHARE_A_SOCKET = sys.platform != "win32"
TIDIES = "MEMORIUM_WORKER_TIDIES"


def how_many(asked: int | None) -> int:
    if not CAN_SHARE_A_SOCKET:
        return 1
    count = asked or min(_cores(), MOST_BY_DEFAULT)
    return min(count, settings.MAX_MATCHES or count)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _shares(total: int, count: int) -> list[int]:
    return [len(range(number, total, count)) for number in range(count)]


def appoint(listener: socket.socket, count: int, *, tidying: bool) -> list[Child]:
    """With `tidying`, the first of them also does the hourly clean-up."""
    command = (*PYTHON, "memorium.process.web", str(listener.fileno()), *settings.ALLOWED_HOSTS)
    return [
        Child(
            command,
            f"web worker {number}",
            {"MAX_MATCHES": str(limit or ""), TIDIES: "true" if tidying and number == 1 else ""},
            pass_fds=[listener.fileno()],
            # Whatever kills the group must take them too, or they would keep the port.
            process_group=None,
        )
        for number, limit in enumerate(_shares(settings.MAX_MATCHES or 0, count), 1)
    ]
