"""Serving the site with Daphne: in `memorium serve` itself, or as one of its web workers.

Importing Daphne's server installs its event loop, so only a process that serves imports this.
"""

from __future__ import annotations

import os
import signal
import socket
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

import django
from daphne.server import Server
from django.conf import settings
from twisted.internet import reactor
from twisted.internet.task import LoopingCall

from memorium.process.child import beat, watch_parent
from memorium.process.supervisor import BEAT_EVERY
from memorium.process.workers import TIDIES


def serve_at(host: str, port: int, on_ready: Callable[[], None]) -> bool:
    """Serve until told to stop. False if the address could not be listened on."""
    interface = host.replace(":", r"\:")
    server = _server(f"tcp:port={port}:backlog={socket.SOMAXCONN}:interface={interface}")
    server.ready_callable = on_ready
    server.run()
    return not server.abort_start


def serve_on(listener: socket.socket) -> None:
    """Serve until told to stop, on a socket that other workers accept from too."""
    server = _server("none")
    # Daphne's own endpoint for a descriptor takes every socket for IPv4.
    server.endpoints = []

    def ready() -> None:
        reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)
        # From the event loop, so that one which is stuck counts as dead.
        LoopingCall(beat).start(BEAT_EVERY)
        if os.environ.get(TIDIES):
            import_module("memorium.process.housekeeping").start()

    server.ready_callable = ready
    server.run()


def _server(endpoint: str) -> Any:
    return Server(import_module("memorium.asgi").application, endpoints=[endpoint])


if __name__ == "__main__":
    # Until Daphne takes Ctrl+C over, there is nothing to save and no call for a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    watch_parent()
    django.setup()
    descriptor, *settings.ALLOWED_HOSTS = sys.argv[1:]
    shared = socket.socket(fileno=int(descriptor))
    shared.setblocking(False)
    serve_on(shared)
