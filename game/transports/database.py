"""Database work for sockets, kept off the event loop and off Channels' one shared thread."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")


def _stay_connected() -> None:
    """Opening SQLite costs more than the save that it is opened for. PostgreSQL has its pool."""
    if connection.vendor == "sqlite":
        connection.settings_dict = {**connection.settings_dict, "CONN_MAX_AGE": None}


_threads = ThreadPoolExecutor(4, thread_name_prefix="match-saves", initializer=_stay_connected)


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    call = DatabaseSyncToAsync(work, thread_sensitive=False, executor=_threads)
    result: T = await call(*args, **kwargs)
    return result
