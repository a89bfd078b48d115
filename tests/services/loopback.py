"""A small HTTP server on loopback, which the doubles of outside services build on."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from django.db import connections


@dataclass
class Request:
    method: str
    path: str
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Reply:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    drip: bool = False


class Loopback:
    """Subclasses write `answer`. A test sets `intercept` to reply in its place, or to act first."""

    def __init__(self):
        self.requests = []
        self.intercept = lambda request: None
        self.released = threading.Event()
        self.port = 0
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def answer(self, request):
        raise NotImplementedError

    def sent(self, route):
        return [request for request in self.requests if request.path.endswith(route)]

    def fail(self, route, reply):
        self.intercept = lambda request: reply if request.path.endswith(route) else None

    def before(self, action):
        """Does something as each request arrives, then answers as usual."""

        def act(request):
            action()

        self.intercept = act

    def hang(self, request=None):
        self.released.wait(120)
        return Reply({"detail": "Too late."}, 503)

    def mend(self):
        self.intercept = lambda request: None

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.service = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.released.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server.service
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, urlsplit(self.path).path, self.headers, body)
        service.requests.append(request)
        reply = service.intercept(request) or service.answer(request)
        content = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        with suppress(ConnectionError):  # The client may have given up, or been killed.
            self.send_response(reply.status)
            for name, value in {"Content-Type": "application/json", **reply.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            while reply.drip and not service.released.is_set():
                self.wfile.write(b" ")
                time.sleep(0.02)
            self.wfile.write(content)

    def do_GET(self):
        self.do_POST()

    def finish(self):
        # An intercept may use the database, and a pool never reclaims a dead thread's connection.
        connections.close_all()
        super().finish()

    def log_message(self, *_):
        pass
