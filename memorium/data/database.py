"""Readies the database for use, however many processes start at once."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from django.conf import settings
from django.core.management import call_command
from django.core.signals import request_started
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

# Any number will do, so long as every process uses the same.
ADVISORY_LOCK = 0x4D454D4F


def is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def migrate() -> None:
    with _alone():
        if not is_migrated():
            call_command("migrate", interactive=False, verbosity=0)


def migrate_embedded() -> None:
    """SQLite looks after itself. A shared database is migrated when its operator says so."""
    if connection.vendor == "sqlite":
        migrate()


def keep_embedded_open() -> None:
    """Closing SQLite's last connection syncs its whole log to disk, and each request closes one."""
    if connection.vendor == "sqlite":
        # Not at once: a server may yet fork, and a connection must not cross a fork.
        request_started.connect(_on_request)


def reuse_embedded_connections() -> None:
    """For a WSGI server, whose threads last. Opening SQLite is much of what an exchange costs."""
    if connection.vendor == "sqlite":
        connection.settings_dict["CONN_MAX_AGE"] = None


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
