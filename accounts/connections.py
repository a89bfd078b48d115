"""A database connection is scarce, so a request gives its own back before it waits."""

from django.db import connection


def release_connection() -> None:
    """The next query takes another. Inside a transaction it has to be kept."""
    if not connection.in_atomic_block:
        connection.close()
