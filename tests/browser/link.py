"""A poor network between the browser and a server of ours: slow, jittery, or with no WebSockets."""

import asyncio
import contextlib
import random
import threading
from urllib.parse import urlsplit

REFUSAL = b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Link:
    """A TCP relay. Each direction takes half the round trip, give or take half the jitter."""

    def __init__(self, server_url, *, round_trip=0.0, jitter=0.0, sockets=True):
        self.round_trip, self.jitter, self.sockets = round_trip, jitter, sockets
        self.bytes = {"up": 0, "down": 0}
        self._port = urlsplit(server_url).port
        self._dice = random.Random(1)
        self._writers = set()
        self._down = False
        self.swallowing = False
        """As when a cable is pulled: nothing arrives, and nothing says so."""
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()

    def cut(self):
        self._down = True
        self._loop.call_soon_threadsafe(self._hang_up)

    def mend(self):
        self._down = self.swallowing = False

    async def _serve(self):
        self._loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        self._ready.set()
        await self._stopped.wait()
        server.close()
        self._hang_up()

    def _hang_up(self):
        for writer in self._writers:
            writer.close()

    async def _relay(self, from_browser, to_browser):
        with contextlib.closing(to_browser), contextlib.suppress(OSError, asyncio.CancelledError):
            if self._down:
                return
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            self._writers |= {to_browser, to_server}
            await asyncio.gather(
                self._carry("up", from_browser, to_server, to_browser),
                self._carry("down", from_server, to_browser, to_server),
            )

    async def _carry(self, direction, reader, writer, back):
        in_flight = asyncio.Queue()
        delivery = asyncio.create_task(self._deliver(in_flight, writer))
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if not self.sockets and data.startswith(b"GET /ws/"):
                    back.write(REFUSAL)
                    break
                self.bytes[direction] += len(data)
                delay = (self.round_trip + self._dice.uniform(-self.jitter, self.jitter)) / 2
                in_flight.put_nowait((self._loop.time() + delay, data))
        in_flight.put_nowait(None)
        await delivery

    async def _deliver(self, in_flight, writer):
        with contextlib.closing(writer):
            while parcel := await in_flight.get():
                due, data = parcel
                await asyncio.sleep(due - self._loop.time())
                if not (self.swallowing or writer.is_closing()):
                    writer.write(data)
