"""The match protocol over a WebSocket."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from time import monotonic
from typing import Any

from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error as DatabaseError
from pydantic_core import to_json

from accounts.sessions import still_signed_in
from game import metrics
from game.live.limits import MAX_MESSAGE_BYTES, Allowance
from game.live.messages import (
    COMPACT_PROTOCOL,
    PROTOCOLS,
    Hello,
    MalformedError,
    Outgoing,
    parse_message,
)
from game.live.refusals import RefusedError
from game.transports import packets
from game.transports.admission import admit
from game.transports.database import in_thread
from game.transports.host import Host

HELLO_PATIENCE = 10.0
STOP_PATIENCE = 5.0
CHECK_SIGN_IN_EVERY = 15.0

# What uvicorn and Daphne raise on a send to a client that has gone; the disconnect event follows.
CLIENT_GONE = (OSError, Disconnected)


class PlayConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._allowance = Allowance()
        self._host: Host | None = None
        self._watch: asyncio.Task[None] | None = None
        self._open = False
        self._compact = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Read the socket directly.

        Channels' own loop makes a task for every message and takes each through the one thread
        that all consumers share, where a single slow call freezes every match.
        """
        self.scope, self.base_send = scope, send
        try:
            while (event := await receive())["type"] != "websocket.disconnect":
                if event["type"] == "websocket.connect":
                    await self.connect()
                elif self._open:
                    await self.receive(event.get("text"), event.get("bytes"))
        finally:
            # Daphne stops by cancelling its consumers, and waits for them.
            await self._save_and_stop()

    async def connect(self) -> None:
        await self.accept()
        self._open = True
        if self.scope["user"].is_active:
            self._watch = asyncio.create_task(self._expect_hello())
        else:
            await self._finish([], RefusedError("signed-out"))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            data = text_data.encode() if text_data else bytes_data or b""
            await self._hear(data, packed=self._compact and text_data is None)
        except RefusedError as refusal:
            await self._finish([], refusal)

    async def _hear(self, data: bytes, *, packed: bool) -> None:
        if len(data) > MAX_MESSAGE_BYTES:
            raise RefusedError("too-large")
        if not self._allowance.spend(1, monotonic()):
            raise RefusedError("too-fast")
        try:
            message = packets.unpack_inputs(data) if packed else parse_message(data)
        except MalformedError as error:
            await self._send([error.as_message()])
            return
        if self._host:
            await self._host.hear(message)
        elif isinstance(message, Hello) and message.protocol in PROTOCOLS:
            self._stop_watching()
            self._compact = message.protocol == COMPACT_PROTOCOL
            self._host = await admit(self.scope["user"].pk, self._send, message.run)
            self._watch = asyncio.create_task(self._close_after(self._host))
        else:
            raise RefusedError("protocol")

    async def _expect_hello(self) -> None:
        await asyncio.sleep(HELLO_PATIENCE)
        await self._finish([], RefusedError("stalled"))

    async def _close_after(self, host: Host) -> None:
        # In a task of its own, so that a player is told even while the database hangs.
        checking = asyncio.create_task(self._keep_checking_sign_in(host))
        try:
            await host.ended.wait()
        finally:
            checking.cancel()
        await self._finish(host.last_words(), host.refusal)

    async def _keep_checking_sign_in(self, host: Host) -> None:
        """The client is told to retry, since a browser that set a new password has a new cookie."""
        player, session_key = self.scope["user"], self.scope["session"].session_key
        while True:
            await asyncio.sleep(CHECK_SIGN_IN_EVERY)
            with suppress(DatabaseError):
                if not await in_thread(still_signed_in, player, session_key):
                    await host.turn_out(RefusedError("sign-in-changed"))

    async def _send(self, messages: list[Outgoing]) -> None:
        if self._open:
            await self._write(messages)

    async def _write(self, messages: list[Outgoing]) -> None:
        event: dict[str, Any] = {"type": "websocket.send"}
        if self._compact and all(message["type"] == "frame" for message in messages):
            event["bytes"] = packets.pack_frames(messages)
        else:
            event["text"] = to_json(messages).decode()
        with suppress(*CLIENT_GONE):
            await self.base_send(event)

    async def _finish(self, messages: list[Outgoing], refusal: RefusedError | None) -> None:
        if not self._open:
            return
        self._open = False
        if self._host:
            self._host.leave()
        if refusal:
            metrics.REFUSALS.labels(refusal.reason).inc()
            messages.append(refusal.as_message())
        if messages:
            await self._write(messages)
        with suppress(*CLIENT_GONE):
            await self.close(reason=refusal and refusal.terms.sentence)

    def _stop_watching(self) -> None:
        if self._watch:
            self._watch.cancel()

    async def _save_and_stop(self) -> None:
        self._open = False
        self._stop_watching()
        if self._host:
            self._host.leave()
            await asyncio.wait([self._host.saving], timeout=STOP_PATIENCE)
