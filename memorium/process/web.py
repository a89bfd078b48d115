"""Serving the site with Daphne: in `memorium serve` itself, or as one of its web workers.

Importing Daphne's server installs its event loop, so only a process that serves imports this.
"""

from __future__ import annotations

import signal
import socket
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

import django
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from pydantic_core import to_json
from twisted.internet import reactor

from game.live.limits import MAX_MESSAGE_BYTES
from game.live.refusals import RefusedError
from memorium.process.exit_with_parent import watch_parent


class PoliteProtocol(WebSocketProtocol):  # type: ignore[misc]
    """Daphne's own drops the connection without a word when a message is over its limit."""

    failByDrop = False  # noqa: N815

    def onMessageFrameBegin(self, length: int) -> None:  # noqa: N802
        too_large = self.message_data_total_length + length > MAX_MESSAGE_BYTES
        if too_large and not self.failedByMe and self.state == self.STATE_OPEN:
            refusal = RefusedError("too-large")
            self.sendMessage(to_json([refusal.as_message()]))
            # From here on, what arrives is read and thrown away.
            self._fail_connection(self.CLOSE_STATUS_CODE_MESSAGE_TOO_BIG, refusal.terms.sentence)
        super().onMessageFrameBegin(length)


def serve_at(host: str, port: int, on_ready: Callable[[], None]) -> bool:
    """Serve until told to stop. False if the address could not be listened on."""
    interface = host.replace(":", r"\:")
    server = _server(f"tcp:port={port}:backlog={socket.SOMAXCONN}:interface={interface}")
    _run(server, on_ready)
    return not server.abort_start


def serve_on(listener: socket.socket) -> None:
    """Serve until told to stop, on a socket that other workers accept from too."""
    server = _server("none")
    # Daphne's own endpoint for a descriptor takes every socket for IPv4.
    server.endpoints = []
    adopt = reactor.adoptStreamPort
    _run(server, lambda: adopt(listener.fileno(), listener.family, server.http_factory))


def _server(endpoint: str) -> Any:
    return Server(import_module("memorium.asgi").application, endpoints=[endpoint])


def _run(server: Any, on_ready: Callable[[], None]) -> None:
    def ready() -> None:
        server.ws_factory.protocol = PoliteProtocol
        on_ready()

    server.ready_callable = ready
    server.run()


if __name__ == "__main__":
    # Until Daphne takes Ctrl+C over, there is nothing to save and no call for a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    watch_parent()
    django.setup()
    descriptor, *settings.ALLOWED_HOSTS = sys.argv[1:]
    shared = socket.socket(fileno=int(descriptor))
    shared.setblocking(False)
    serve_on(shared)
