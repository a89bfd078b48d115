"""Daphne's server, made to wait for a slow reader. Its own keeps all that it cannot yet send."""

from __future__ import annotations

import asyncio
from typing import Any

from daphne.server import Server

LOOK_AGAIN = 0.05


class PacedServer(Server):  # type: ignore[misc]
    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        await super().handle_reply(protocol, message)
        # Twisted sets this while the socket's buffer is full, and drops the channel with the peer.
        while message.get("more_body") and getattr(protocol.channel, "_waitingForTransport", False):
            await asyncio.sleep(LOOK_AGAIN)
