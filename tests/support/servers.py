"""Memorium itself, as real processes under each server."""

import subprocess
import sys
from urllib.parse import quote

import httpx
from django.conf import settings
from django.db import connection
from django.test import Client

from tests.support.environment import ROOT, clean_environment
from tests.support.processes import PATIENCE, Process, free_port

COMMANDS = {
    "serve": "memorium serve --port {port} --workers 1",
    "serve-two": "memorium serve --port {port} --workers 2",
    "serve-default": "memorium serve --port {port}",
    "daphne": "daphne --bind 127.0.0.1 --port {port} --verbosity 0 {asgi}",
    "uvicorn": "uvicorn --port {port} --no-proxy-headers --ws-max-size 4096"
    " --ws-per-message-deflate false {asgi}",
    "gunicorn": "gunicorn --bind 127.0.0.1:{port} --workers 2 --threads 4 --timeout 120"
    " --no-control-socket memorium.wsgi:application",
}


class Installation:
    """A data folder and settings, shared by any number of servers, workers and commands.

    Unless the settings say otherwise it has no clerk and never rehearses, which saves each server
    two processes and each simulated run five seconds.
    """

    def __init__(self, data_dir, **settings):
        data_dir.mkdir(parents=True, exist_ok=True)
        self.data_dir = data_dir
        thrifty = {"MEMORIUM_CLERK": "off", "REHEARSAL_SECONDS": 0}
        self.environment = clean_environment(data_dir, **thrifty | settings)

    @classmethod
    def of_this_test(cls, **overrides):
        """Shares the test's database and key, so that the test can use models and sessions."""
        shared = {"DATABASE_URL": _test_database_url(), "SECRET_KEY": settings.SECRET_KEY}
        return cls(settings.DATA_DIR, **{**shared, **overrides})

    def run(self, *arguments, check=True):
        """Runs `memorium` to its end."""
        done = subprocess.run(
            [sys.executable, "-m", "memorium", *map(str, arguments)],
            env={**self.environment, "PYTHONPATH": str(ROOT)},
            cwd=self.data_dir,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    def server(self, kind="serve", port=None, asgi="memorium.asgi:application"):
        return Server(self, kind, port or free_port(), asgi)

    def worker(self, name="worker"):
        command = [sys.executable, "-m", "memorium", "worker"]
        log_path = self.data_dir / f"{name}.log"
        return Process(command, log_path, env=self.environment, cwd=self.data_dir)


class Server(Process):
    def __init__(self, installation, kind, port, asgi):
        super().__init__(
            [sys.executable, "-m", *COMMANDS[kind].format(port=port, asgi=asgi).split()],
            installation.data_dir / f"{kind}-{port}.log",
            port,
            env={**installation.environment, "PYTHONPATH": str(ROOT)},
            cwd=installation.data_dir,
        )
        self.installation = installation
        self.url = f"http://127.0.0.1:{port}"

    def listening(self):
        return super().ready()

    def ready(self):
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False


def session_cookies(player):
    """Signs the player in to any server that shares this test's database."""
    client = Client()
    client.force_login(player)
    return {settings.SESSION_COOKIE_NAME: client.session.session_key}


def _test_database_url():
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"sqlite:///{database['NAME']}"
    account = f"{quote(database['USER'])}:{quote(database['PASSWORD'])}"
    return f"postgres://{account}@{database['HOST']}:{database['PORT']}/{database['NAME']}"
