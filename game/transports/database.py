"""Database work for sockets, kept off the event loop and off Channels' one shared thread."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync

P = ParamSpec("P")
T = TypeVar("T")

_threads = ThreadPoolExecutor(6, thread_name_prefix="match-saves")


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    call = DatabaseSyncToAsync(work, thread_sensitive=False, executor=_threads)
    result: T = await call(*args, **kwargs)
    return result
