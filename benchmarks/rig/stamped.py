"""The real site, with each frame stamped with the time at which it left the game.

The monotonic clock is the whole machine's, so a player can tell the server's lateness from its own.
"""

from __future__ import annotations

from time import monotonic
from typing import Any

from memorium import asgi

FRAME = '"type":"frame"'


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    async def stamp_and_send(event: dict[str, Any]) -> None:
        if text := event.get("text"):
            event["text"] = text.replace(FRAME, f'{FRAME},"left_at":{monotonic()}')
        await send(event)

    await asgi.application(scope, receive, stamp_and_send if scope["type"] == "websocket" else send)
