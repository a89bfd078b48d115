"""A scripted player on the network: it signs up, starts runs and plays them in real time.

async with Visitor("http://127.0.0.1:8000") as visitor:
    await visitor.sign_up("Vesper")
    await visitor.start_run()
    result = await ScriptedClient(visitor, Pilot(load_persona("ace"), seed=1)).play()
"""

from __future__ import annotations

import asyncio
import json
import re
from collections.abc import Callable
from contextlib import suppress
from ssl import PROTOCOL_TLS_CLIENT, SSLContext
from time import monotonic
from typing import Any, Literal, Self

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.typing import Origin

from arena.maps import DEFAULT_MAP
from arena.personas import Persona
from arena.rules import TICK_RATE
from arena.world.command import FIRE, GRENADE, MINE
from game.live.messages import COMPACT_PROTOCOL
from game.live.pilot import Message, Pilot
from tests.support import client_packets as packets
from tests.support.cookies import csrf_token

EXCHANGE_EVERY = 0.1
RECONNECT_AFTER = 0.2
ASK_AGAIN_FOR_EACH_PLACE, ASK_AGAIN_WITHIN = 0.1, 5.0
LOST_CONNECTION = (OSError, WebSocketException, httpx.HTTPError)


class ClosedError(Exception):
    """The server closed the connection for a reason that reconnecting will not mend."""

    def __init__(self, message: Message) -> None:
        super().__init__(message["message"])
        self.reason = message["reason"]


class UnarmedPilot(Pilot):
    """Charges at the enemy and never shoots: the quickest honest way to the end of a run."""

    def __init__(self, seed: int) -> None:
        super().__init__(Persona(side="centre", weapon="shotgun", style="rush", heal_below=0), seed)

    def next_input(self) -> Message | None:
        if message := super().next_input():
            message["inputs"][0][3] &= ~(FIRE | GRENADE | MINE)
        return message


class Visitor:
    """One browser: its cookies, and the forms that lead into the arena."""

    def __init__(self, url: str, ssl_context: SSLContext | None = None) -> None:
        self.url, self._ssl_context = url.rstrip("/"), ssl_context
        # An empty context trusts nobody, and spares each visitor loading the world's certificates.
        verify = ssl_context or SSLContext(PROTOCOL_TLS_CLIENT)
        self.http = httpx.AsyncClient(base_url=self.url, verify=verify, trust_env=False, timeout=30)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.http.aclose()

    async def sign_up(self, callsign: str) -> None:
        await self._submit("/", {"callsign": callsign})

    async def start_run(self, map_id: str = DEFAULT_MAP) -> None:
        await self._submit("/briefing/", {"map": map_id})

    async def open_run(self) -> int | None:
        page = await self.http.get("/play/")
        if page.is_redirect:
            return None
        return int(re.findall(r'"run": (\d+)', page.raise_for_status().text)[0])

    async def open_socket(self) -> ClientConnection:
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return await connect(
            f"{self.url.replace('http', 'ws', 1)}/ws/play/",
            origin=Origin(self.url),
            additional_headers={"Cookie": cookies},
            ssl=self._ssl_context,
            compression=None,
            proxy=None,
            close_timeout=1,
        )

    async def post(self, path: str, **body: Any) -> httpx.Response:
        headers = {"X-CSRFToken": csrf_token(self.http), "Origin": self.url}
        return await self.http.post(path, headers=headers, **body)

    async def _submit(self, path: str, fields: dict[str, str]) -> None:
        page = (await self.http.get(path)).raise_for_status().text
        hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))
        response = await self.post(path, data=hidden | fields)
        if not response.is_redirect:
            raise httpx.HTTPError(f"{path} refused the form with status {response.status_code}.")


class ScriptedClient:
    """Plays a visitor's open run. Like the browser, it reconnects when the connection drops."""

    def __init__(
        self,
        visitor: Visitor,
        pilot: Pilot,
        transport: Literal["websocket", "http"] = "websocket",
        on_message: Callable[[Message], None] = lambda message: None,
        on_send: Callable[[Message | bytes], None] = lambda message: None,
        protocol: int = COMPACT_PROTOCOL,
        run: int | None = None,
        on_hold: Callable[[Message], None] = lambda message: None,
    ) -> None:
        self.visitor, self.pilot, self.transport = visitor, pilot, transport
        self._hello = {"protocol": protocol} | ({"run": run} if run else {})
        self._compact = protocol == COMPACT_PROTOCOL
        self._held: Message | None = None
        self._on_hold = on_hold
        self._on_message, self._on_send = on_message, on_send
        self._outbox: list[Message | bytes] = []
        self._next_tick = 0.0
        self._place = 0
        self.connections = 0
        self.bytes_sent = 0
        self.bytes_received = 0

    async def play(self, until: Callable[[], bool] = lambda: False) -> Message | None:
        """Play until the run is over, and return its result, or until `until()` holds."""

        def done() -> bool:
            return self.pilot.phase == "over" or until()

        session = self._over_socket if self.transport == "websocket" else self._over_http
        while not done():
            self._outbox, self._held = [self.pilot.hello() | self._hello], None
            self._place = 0
            with suppress(*LOST_CONNECTION):
                await session(done)
            if not done():
                in_line = min(self._place * ASK_AGAIN_FOR_EACH_PLACE, ASK_AGAIN_WITHIN)
                await asyncio.sleep(RECONNECT_AFTER + in_line)
        return self.pilot.state.get("result")

    def say(self, message: Message | bytes) -> None:
        """Send this with the next input. Bytes go over a socket just as they are."""
        self._outbox.append(message)

    async def _over_socket(self, done: Callable[[], bool]) -> None:
        async with await self.visitor.open_socket() as socket:
            self.connections += 1
            reading = asyncio.create_task(self._read(socket))
            try:
                while not (done() or reading.done()):
                    for message in self._due():
                        data = self._encode(message)
                        self.bytes_sent += len(data)
                        await socket.send(data)
                    await asyncio.sleep(max(self._next_tick - monotonic(), 0))
            finally:
                await socket.close()
                await reading

    async def _read(self, socket: ClientConnection) -> None:
        async for data in socket:
            self.bytes_received += len(data)
            self._hear(json.loads(data) if isinstance(data, str) else packets.unpack_frames(data))

    def _encode(self, message: Message | bytes) -> str | bytes:
        if isinstance(message, bytes):
            return message
        if self._compact and message["type"] == "input":
            return packets.pack_inputs(message["seq"], message["inputs"])
        return _compact(message)

    async def _over_http(self, done: Callable[[], bool]) -> None:
        self.connections += 1
        epoch, number = None, 0
        while not done():
            started, number = monotonic(), number + 1
            head = {"epoch": epoch, "exchange": number, "run": self._hello.get("run")}
            body = _compact({**head, "messages": self._due()})
            response = await self.visitor.post("/play/exchange/", content=body)
            if "json" not in response.headers.get("Content-Type", ""):
                response.raise_for_status()
            self.bytes_sent += len(body)
            self.bytes_received += response.num_bytes_downloaded
            epoch = response.json()["epoch"]
            self._hear(response.json()["messages"])
            await asyncio.sleep(max(started + EXCHANGE_EVERY - monotonic(), 0))

    def _due(self) -> list[Message | bytes]:
        """Waiting replies, then an input for each tick that has passed."""
        now = monotonic()
        self._next_tick = max(self._next_tick, now - 1)
        while self._next_tick <= now:
            self._next_tick += 1 / TICK_RATE
            if message := self.pilot.next_input():
                self._outbox += self._paired(message)
        messages, self._outbox = self._outbox, []
        for message in messages:
            self._on_send(message)
        return messages

    def _paired(self, message: Message) -> list[Message]:
        """The browser's rule, from static/js/net/pairing.js."""
        if held := self._held:
            self._held = None
            return [{**held, "inputs": held["inputs"] + message["inputs"]}]
        pairs = self._compact and self.transport == "websocket"
        if pairs and not message["inputs"][0][3] and packets.is_calm(self.pilot.view):
            self._held = message
            self._on_hold(message)
            return []
        return [message]

    def _hear(self, messages: list[Message]) -> None:
        self._outbox += self.pilot.hear(messages)
        for message in messages:
            self._on_message(message)
            if message["type"] == "state":
                self._held = None
            if message["type"] == "closed":
                self._place = message.get("place", 0)
                raise ConnectionError if message["retry"] else ClosedError(message)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
