"""Makes a stop wait until every match is saved.

Daphne waits only for the first connection to end, and for none if one has no request running.
"""

from __future__ import annotations

import asyncio
from typing import Any

from daphne.server import Server
from twisted.internet.defer import Deferred

PATIENCE = 6.0
"""Longer than a socket waits for its last save, and shorter than the supervisor waits."""


def install() -> None:
    Server.kill_all_applications = _cancel_and_wait


def _cancel_and_wait(server: Any) -> Deferred[Any] | None:
    tasks = (details.get("application_instance") for details in server.connections.values())
    cancelled = [task for task in tasks if task and task.cancel()]
    if not cancelled:
        return None
    ended = asyncio.wait(cancelled, timeout=PATIENCE)
    return Deferred.fromFuture(asyncio.ensure_future(ended))
