"""Database work for sockets, kept off the event loop and off Channels' one shared thread."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync

from game import clerk

P = ParamSpec("P")
T = TypeVar("T")

_threads = ThreadPoolExecutor(6, thread_name_prefix="match-saves")
# Apart, so that matches go on being saved while others wait for the clerk.
_clerk_threads = ThreadPoolExecutor(4, thread_name_prefix="clerk-calls")


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    call = DatabaseSyncToAsync(work, thread_sensitive=False, executor=_threads)
    result: T = await call(*args, **kwargs)
    return result


async def in_clerk(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    call = DatabaseSyncToAsync(clerk.call, thread_sensitive=False, executor=_clerk_threads)
    result: T = await call(work, *args, **kwargs)
    return result
