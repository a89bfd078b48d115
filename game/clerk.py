"""Handing slow work to the clerk: one process that a site's web processes share.

The end of a level is tens of milliseconds of Python. In a thread, it would take the interpreter
lock from the event loop at every socket call, and so make every live match late.
"""

from __future__ import annotations

import os
import time
import traceback
from collections.abc import Callable
from multiprocessing.connection import Client, Connection
from typing import Any, ParamSpec, TypeVar

from django.db import OperationalError, close_old_connections
from django.utils.crypto import salted_hmac

from accounts.connections import release_connection

P = ParamSpec("P")
T = TypeVar("T")

ADDRESS = "MEMORIUM_CLERK_ADDRESS"
"""The environment variable in which whoever starts a clerk leaves its address."""
START_PATIENCE = 60.0
ANSWER_PATIENCE = 120.0
"""For one call that is stuck. A clerk that stops altogether is killed, which ends all its calls."""


def call(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run a module's function in the clerk, or here if there is none. Hold no transaction."""
    address = os.environ.get(ADDRESS)
    if not address:
        return work(*args, **kwargs)
    release_connection()
    try:
        with _connect(address) as line:
            line.send((work, args, kwargs))
            if not line.poll(ANSWER_PATIENCE):
                raise TimeoutError
            error, result = line.recv()
    except (OSError, EOFError) as lost:
        # As with a lost database connection, the work may or may not have been committed.
        raise OperationalError(f"The clerk did not answer: {lost!r}") from lost
    if error:
        raise error
    return result  # type: ignore[no-any-return]


def answer(line: Connection[Any, Any]) -> None:
    """The clerk's half of one call."""
    with line:
        work, args, kwargs = line.recv()
        reply: tuple[Exception | None, object]
        try:
            reply = None, work(*args, **kwargs)
        except Exception as error:
            error.add_note(f"In the clerk:\n{traceback.format_exc()}")
            reply = error, None
        close_old_connections()
        line.send(reply)


def key() -> bytes:
    """Both ends prove that they know this before anything is unpickled."""
    return salted_hmac(__name__, "calls", algorithm="sha256").digest()


def _connect(address: str) -> Connection[Any, Any]:
    deadline = time.monotonic() + START_PATIENCE
    while True:
        try:
            return Client(address, authkey=key())
        except (FileNotFoundError, ConnectionRefusedError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)
