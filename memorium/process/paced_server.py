"""Daphne's server, made fit to stream: it waits for a slow reader, and hangs up on a failure."""

from __future__ import annotations

import asyncio
from typing import Any

from daphne.server import Server

LOOK_AGAIN = 0.05


class PacedServer(Server):  # type: ignore[misc]
    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        """Daphne's own keeps in memory all that it cannot send yet."""
        await super().handle_reply(protocol, message)
        # Twisted sets this while the socket's buffer is full, and drops the channel with the peer.
        while message.get("more_body") and getattr(protocol.channel, "_waitingForTransport", False):
            await asyncio.sleep(LOOK_AGAIN)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        queue = super().create_application(protocol, scope)
        if scope["type"] == "http" and queue is not None:
            handling = self.connections[protocol]["application_instance"]
            handling.add_done_callback(lambda _: _hang_up_if_unfinished(protocol))
        return queue


def _hang_up_if_unfinished(request: Any) -> None:
    """So that the browser reports a failed download, and does not wait for ever."""
    if request.startedWriting and not request.finished:
        request.loseConnection()
