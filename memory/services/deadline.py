"""A limit on a whole call. HTTP clients time each read, so a reply that drips outlasts theirs."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

T = TypeVar("T")


def within(seconds: float, call: Callable[[], T]) -> T:
    """The call's result, or TimeoutError. A late call is left to end alone, and its result is lost.

    The thread is a daemon, unlike an executor's, so that a late call cannot keep a worker alive.
    """
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    if not wait([outcome], seconds).done:
        raise TimeoutError(f"No whole answer came in {seconds:g} s.")
    return outcome.result()
