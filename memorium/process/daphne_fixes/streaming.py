"""Makes Daphne fit to stream: it waits for a slow reader, and hangs up on a failure."""

from __future__ import annotations

import asyncio
from typing import Any

from daphne.server import Server

LOOK_AGAIN = 0.05

_handle_reply, _create_application = Server.handle_reply, Server.create_application


def install() -> None:
    Server.handle_reply = _reply_and_wait
    Server.create_application = _create_watched_application


async def _reply_and_wait(server: Any, protocol: Any, message: dict[str, Any]) -> None:
    """Daphne would keep in memory all that it cannot send yet."""
    await _handle_reply(server, protocol, message)
    # Twisted sets this while the socket's buffer is full, and drops the channel with the peer.
    while message.get("more_body") and getattr(protocol.channel, "_waitingForTransport", False):
        await asyncio.sleep(LOOK_AGAIN)


def _create_watched_application(server: Any, protocol: Any, scope: dict[str, Any]) -> Any:
    queue = _create_application(server, protocol, scope)
    if scope["type"] == "http" and queue is not None:
        handling = server.connections[protocol]["application_instance"]
        handling.add_done_callback(lambda _: _hang_up_if_unfinished(protocol))
    return queue


def _hang_up_if_unfinished(request: Any) -> None:
    """So that the browser reports a failed download, and does not wait for ever."""
    if request.startedWriting and not request.finished:
        request.loseConnection()
