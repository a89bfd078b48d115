"""Readies the database for use, however many processes start at once."""

from __future__ import annotations

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile

from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.core.management import call_command
from django.core.signals import request_finished, request_started
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from memorium.data import damage

# Any number will do, so long as every process uses the same.
ADVISORY_LOCK = 0x4D454D4F
HEADROOM = 128 * 1024


def is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def migrate() -> None:
    with damage.reported(), _alone():
        if not is_migrated():
            call_command("migrate", interactive=False, verbosity=0)


def migrate_embedded() -> None:
    """SQLite looks after itself. A shared database is migrated when its operator says so."""
    if connection.vendor == "sqlite":
        migrate()


def keep_embedded_open() -> None:
    """Opening SQLite costs more than a save does, and closing it last syncs its whole log to disk.

    So each thread keeps its connection, and one spare stays open. PostgreSQL has its pool.
    """
    if connection.vendor == "sqlite":
        connection.settings_dict["CONN_MAX_AGE"] = None
        # Not at once: a server may yet fork, and a connection must not cross a fork.
        request_started.connect(_on_request)
        # Under ASGI a request's thread ends with it.
        request_finished.connect(_close, sender=ASGIHandler)


def has_room() -> bool:
    """Whether SQLite's files can still grow by a few levels' worth."""
    path = Path(connection.settings_dict["NAME"])
    if sys.platform != "win32":
        import resource

        files = (path, path.with_name(f"{path.name}-wal"))
        largest = max(file.stat().st_size if file.exists() else 0 for file in files)
        limit, _ = resource.getrlimit(resource.RLIMIT_FSIZE)
        if limit != resource.RLIM_INFINITY and largest + HEADROOM > limit:
            return False
    # Writing also finds a quota or a read-only mount, which the count of free bytes does not.
    try:
        with TemporaryFile(dir=path.parent) as trial:
            trial.write(bytes(HEADROOM))
    except OSError:
        return False
    return True


def _close(**_: object) -> None:
    connection.close()


def _on_request(**_: object) -> None:
    _idle_connection()


@cache
def _idle_connection() -> sqlite3.Connection:
    idle = sqlite3.connect(settings.DATABASES["default"]["NAME"], check_same_thread=False)
    idle.execute("PRAGMA schema_version").fetchall()
    return idle


@contextmanager
def _alone() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])
