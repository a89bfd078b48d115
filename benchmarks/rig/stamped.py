"""The real site, with each socket message headed by the time at which it left the game.

The monotonic clock is the whole machine's, so a player can tell the server's lateness from its own.
"""

from __future__ import annotations

import struct
from time import monotonic
from typing import Any

from memorium import asgi


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    async def stamp_and_send(event: dict[str, Any]) -> None:
        stamp = f'{{"type":"stamp","left_at":{monotonic()}}}'
        if text := event.get("text"):
            event["text"] = f"[{stamp},{text[1:]}"
        elif frames := event.get("bytes"):
            # A frame with no packed field, whose JSON gives it another type.
            event["bytes"] = struct.pack("<IIHH", 0, 0, 0, len(stamp)) + stamp.encode() + frames
        await send(event)

    await asgi.application(scope, receive, stamp_and_send if scope["type"] == "websocket" else send)
