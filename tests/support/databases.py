"""Throwaway PostgreSQL and Redis servers."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg

from tests.support.processes import Process, free_port, program


class Postgres(Process):
    # A plain SIGTERM would wait for every client to leave.
    stop_signal = signal.SIGINT

    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        binaries = Path(program("initdb", *debian)).parent
        # PostgreSQL refuses to run as root, and its own user cannot enter pytest's folders.
        self.folder = Path(tempfile.mkdtemp(prefix="memorium-postgres-"))
        user = "postgres" if os.geteuid() == 0 else None
        if user:
            shutil.chown(self.folder, user)
        data = self.folder / "data"
        options = "--auth=trust --username=memorium --encoding=UTF8 --no-locale --no-sync"
        subprocess.run(
            [binaries / "initdb", *options.split(), data],
            user=user,
            cwd=self.folder,
            check=True,
            capture_output=True,
        )
        port = free_port()
        command = [binaries / "postgres", "-D", data, "-h", "127.0.0.1", "-p", port, "-k", "", "-F"]
        super().__init__(command, self.folder / "log", port, user=user, cwd=self.folder)
        self.url = f"postgres://memorium@127.0.0.1:{port}/postgres"

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def ready(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True

    def create_database(self):
        """The address of a new, empty database."""
        name = f"site_{secrets.token_hex(4)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url.removesuffix("postgres") + name


class Redis(Process):
    def __init__(self, folder):
        port = free_port()
        command = [program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""]
        super().__init__(command, folder / "redis.log", port, cwd=folder)
        self.url = f"redis://127.0.0.1:{port}/0"


if __name__ == "__main__":
    # Runs a command, such as pytest, with TEST_DATABASE_URL naming a PostgreSQL of its own.
    with Postgres() as postgres:
        status = subprocess.call(
            sys.argv[1:], env={**os.environ, "TEST_DATABASE_URL": postgres.url}
        )
    sys.exit(status)
