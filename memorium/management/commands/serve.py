from __future__ import annotations

import ipaddress
import os
import socket
import sys
from argparse import SUPPRESS, ArgumentTypeError
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connections

from memorium.data.database import migrate
from memorium.process import addresses, clerk, housekeeping, keeper, rehearser, workers
from memorium.process.startup import check, name_services
from memorium.process.supervisor import PYTHON, Child, supervising
from memorium.settings import environment
from memory.services import any_configured

DEFAULT_PORT = 8000
EVERY_INTERFACE = "0.0.0.0"
MOST_WORKERS = 64
WORKER = Child((*PYTHON, "memorium.process.child", "worker"), "the worker")


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port; give a number up to 65535")
    return int(text)


def worker_count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_WORKERS:
        raise ArgumentTypeError(f"{text!r} is not a number from 1 to {MOST_WORKERS}")
    return int(text)


class Command(BaseCommand):
    help = "Migrate, serve the game with Daphne, and print its address."
    # The application runs them as it loads.
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument(
            "--host", default="127.0.0.1", help="the address to listen on (default: loopback)"
        )
        where.add_argument(
            "--lan",
            dest="host",
            action="store_const",
            const=EVERY_INTERFACE,
            default=SUPPRESS,
            help="let the local network in, and print the address to hand out, with a QR code",
        )
        parser.add_argument(
            "--port",
            type=port_number,
            help=f"0 takes any free port (default: PORT, or else {DEFAULT_PORT} if it is free)",
        )
        parser.add_argument(
            "--workers",
            type=worker_count,
            metavar="N",
            help=f"web processes (default: one for each core, up to {workers.MOST_BY_DEFAULT})",
        )
        parser.add_argument(
            "--no-worker", action="store_true", help="leave memory jobs to `memorium worker`"
        )

    def handle(self, *, host: str, port: int | None, no_worker: bool, **options: Any) -> None:
        count = workers.how_many(options.get("workers"))
        if count < (options.get("workers") or count):
            cause = "MAX_MATCHES is that low" if workers.CAN_SHARE_A_SOCKET else "this is Windows"
            self.stdout.write(f"The number of web workers is {count}, because {cause}.")
        with _listen(host, _port(port)) as listener:
            host, port = listener.getsockname()[:2]
            _allow_hosts(host)
            share_lan_url(host, port)
            migrate()
            jobs = [] if no_worker else _for_memory_jobs()
            tidying = WORKER not in jobs
            if count > 1:
                name_services()
                # A web worker would only fail these again and again.
                check()
                connections.close_all()
                self.announce(host, port)
                web_workers = workers.appoint(listener, count, tidying=tidying)
                keeper.become(web_workers, [*clerk.appoint(), *jobs], settings.LOG_LEVEL)
        # The listener is closed, since Windows cannot hand one to Daphne, which makes its own.
        clerk.start()
        if tidying:
            housekeeping.start()
        with supervising(jobs):
            from memorium.process import web

            if not web.serve_at(host, port, partial(self.announce, host, port)):
                raise CommandError(f"Could not listen on {host} port {port}.")

    def announce(self, host: str, port: int) -> None:
        address = ipaddress.ip_address(host)
        local = f"http://{'127.0.0.1' if address.is_unspecified else _in_url(host)}:{port}"
        self.stdout.write(f"Memorium is running at {settings.PUBLIC_URL or local}/")
        if settings.PUBLIC_URL:
            self._draw(f"{settings.PUBLIC_URL}/")
        elif address.is_unspecified:
            self._hand_out([f"{url}/" for url in _lan_urls(port)])
        elif not address.is_loopback:
            self._draw(f"{local}/")
        self.stdout.write(f"Data is kept in {settings.DATA_DIR}. Press Ctrl+C to stop.")
        self.stdout.flush()

    def _hand_out(self, urls: list[str]) -> None:
        if not urls:
            self.stdout.write("This machine is on no network yet, so nobody else can reach it.")
            return
        self.stdout.write(f"Others on this network can play at {urls[0]}")
        self._draw(urls[0])
        if urls[1:]:
            self.stdout.write(f"If that does not open, try {' or '.join(urls[1:])}")

    def _draw(self, url: str) -> None:
        self.stdout.write(addresses.qr_code(url, sys.stdout.encoding))


def _for_memory_jobs() -> list[Child]:
    """The worker starts a rehearser of its own. With no service, it would do little else."""
    return [WORKER] if any_configured() else rehearser.appoint()


def _port(given: int | None) -> int | None:
    if given is not None or not settings.PORT:
        return given
    try:
        return port_number(settings.PORT)
    except ArgumentTypeError:
        environment.refuse("PORT", f"is {settings.PORT!r}", "Set it to a number up to 65535")


def share_lan_url(host: str, port: int) -> None:
    """Tell the workers the address that is handed out, for links, and let it in."""
    if ipaddress.ip_address(host).is_unspecified and (urls := _lan_urls(port)):
        os.environ["LAN_URL"] = settings.LAN_URL = urls[0]
        if not settings.PUBLIC_URL:
            settings.ALLOWED_HOSTS += [_in_url(urlsplit(url).hostname or "") for url in urls]


def _lan_urls(port: int) -> list[str]:
    found = [f"http://{address}:{port}" for address in addresses.on_the_local_network()]
    return list(dict.fromkeys(filter(None, [settings.LAN_URL, *found])))


def _allow_hosts(host: str) -> None:
    if ipaddress.ip_address(host).is_loopback:
        settings.ALLOWED_HOSTS.append(_in_url(host))
    elif not (environment.words("ALLOWED_HOSTS") or settings.PUBLIC_URL):
        # Friends on the same network reach this machine by names that it cannot know.
        settings.ALLOWED_HOSTS = ["*"]


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in (DEFAULT_PORT, 0) if port is None else (port,):
        try:
            return socket.create_server(
                (host.strip("[]"), candidate),
                family=family,
                backlog=socket.SOMAXCONN,
                dualstack_ipv6=family == socket.AF_INET6 and socket.has_dualstack_ipv6(),
            )
        except OSError as error:
            reason = str(error.strerror).partition(" (")[0].lower()
    raise CommandError(
        f"Cannot listen on {host} port {port or DEFAULT_PORT}: {reason}. "
        "Choose another with --host or --port."
    )
