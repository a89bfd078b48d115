from __future__ import annotations

import ipaddress
import socket
from argparse import ArgumentTypeError
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from memorium.data.database import migrate
from memorium.process import housekeeping
from memorium.process.supervisor import Supervisor
from memorium.settings import environment
from memory.services import any_configured

DEFAULT_PORT = 8000
# Well above the game's own limit, so that a long message gets its reason and not a dead socket.
LARGEST_FRAME = 64 * 1024


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port; give a number up to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Migrate, serve the game with Daphne, and print its address."
    # The application runs them as it loads.
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: loopback)"
        )
        parser.add_argument(
            "--port",
            type=port_number,
            help=f"0 takes any free port (default: {DEFAULT_PORT}, or any free one if it is busy)",
        )
        parser.add_argument(
            "--no-worker", action="store_true", help="leave memory jobs to `memorium worker`"
        )

    def handle(self, *, host: str, port: int | None, no_worker: bool, **options: Any) -> None:
        host, port = _free_address(host, port)
        exposed = not ipaddress.ip_address(host).is_loopback
        if exposed and not (environment.words("ALLOWED_HOSTS") or settings.PUBLIC_URL):
            # Friends on the same network reach this machine by names that it cannot know.
            settings.ALLOWED_HOSTS = ["*"]
        elif not exposed:
            settings.ALLOWED_HOSTS.append(_in_url(host))
        migrate()

        # Importing Daphne's server installs its event loop, which no other command wants.
        from daphne.server import Server

        from memorium.asgi import application

        with ExitStack() as running:
            if any_configured() and not no_worker:
                worker = Supervisor()
                worker.start()
                running.callback(worker.stop)
            else:
                housekeeping.start()
            server = Server(
                application,
                endpoints=[f"tcp:port={port}:interface=" + host.replace(":", r"\:")],
                ready_callable=lambda: self._announce(host, port),
                websocket_max_message_size=LARGEST_FRAME,
                websocket_max_frame_size=LARGEST_FRAME,
            )
            server.run()
        if server.abort_start:
            raise CommandError(f"Could not listen on {host} port {port}.")

    def _announce(self, host: str, port: int) -> None:
        everywhere = ipaddress.ip_address(host).is_unspecified
        local = f"http://{'127.0.0.1' if everywhere else _in_url(host)}:{port}"
        self.stdout.write(f"Memorium is running at {settings.PUBLIC_URL or local}/")
        if everywhere:
            self.stdout.write(f"Other machines can reach it at this one's address, port {port}.")
        self.stdout.write(f"Data is kept in {settings.DATA_DIR}. Press Ctrl+C to stop.")
        self.stdout.flush()


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _free_address(host: str, port: int | None) -> tuple[str, int]:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in (DEFAULT_PORT, 0) if port is None else (port,):
        try:
            with socket.create_server((host.strip("[]"), candidate), family=family) as probe:
                return probe.getsockname()[:2]  # type: ignore[no-any-return]
        except OSError as error:
            reason = str(error.strerror).partition(" (")[0].lower()
    raise CommandError(
        f"Cannot listen on {host} port {port or DEFAULT_PORT}: {reason}. "
        "Choose another with --host or --port."
    )
