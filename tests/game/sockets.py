"""A browser tab's WebSocket, through the site's real ASGI stack."""

import asyncio
import json

from asgiref.testing import ApplicationCommunicator
from channels.testing import WebsocketCommunicator
from django.test import Client
from django.utils.module_loading import import_string

from game.models import SavedMatch
from game.transports.database import in_thread
from tests.game.matches import EAST
from tests.support.client_packets import unpack_frames

PATIENCE = 30


class Socket(WebsocketCommunicator):
    """Channels' own stops threads from closing connections, which drains PostgreSQL's pool."""

    send_input = ApplicationCommunicator.send_input
    receive_output = ApplicationCommunicator.receive_output


def session_cookie(player):
    client = Client()
    client.force_login(player)
    return client.cookies.output(attrs=[], header="", sep=";").strip()


class Tab:
    def __init__(self, player, origin=b"http://localhost"):
        self._player, self._origin, self._unread = player, origin, []
        self.binary = False

    async def __aenter__(self):
        headers = [(b"host", b"localhost"), (b"origin", self._origin)]
        if self._player:
            headers.append((b"cookie", (await in_thread(session_cookie, self._player)).encode()))
        # Importing it prepares the database, so that must wait for a test.
        application = import_string("memorium.asgi.application")
        self.socket = Socket(application, "/ws/play/", headers)
        self.accepted, _ = await self.socket.connect(PATIENCE)
        return self

    async def __aexit__(self, *error):
        if not self.socket.future.done():
            await self.socket.disconnect(timeout=PATIENCE)

    async def say(self, **message):
        await self.socket.send_json_to(message)

    async def hear(self, **wanted):
        while True:
            while self._unread:
                message = self._unread.pop(0)
                if wanted.items() <= message.items():
                    return message
            data = await self.socket.receive_from(PATIENCE)
            self.binary |= isinstance(data, bytes)
            self._unread = json.loads(data) if isinstance(data, str) else unpack_frames(data)

    async def hello(self, **hello):
        await self.say(**{"type": "hello", "protocol": 1, **hello})
        return await self.hear()

    async def walk(self, ticks):
        await self.hello()
        await self.say(type="pick", weapon="rifle")
        await self.hear(phase="playing")
        await self.say(type="input", seq=1, inputs=[EAST] * ticks)
        return await self.hear(ack=ticks)

    async def reason_closed(self):
        return (await self.hear(type="closed"))["reason"]


async def saved_tick():
    state = (await in_thread(SavedMatch.objects.get)).match_state()
    return state.level.tick if state.level else None


async def eventually(check):
    async with asyncio.timeout(PATIENCE):
        while not await check():
            await asyncio.sleep(0.02)
