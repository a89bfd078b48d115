"""Making a replay's frames in another process.

A level takes up to a second of pure Python to re-simulate. In a thread it would hold the
interpreter lock against every live match in this process.
"""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path
from threading import BoundedSemaphore

from pydantic_core import to_json

from game.live import tape
from game.models import Attempt
from game.replays import simulation

WAIT_FOR_TURN = 5.0
TIME_LIMIT = 60.0

_turn = BoundedSemaphore(1)


class BusyError(Exception):
    """Other replays are taking all the time that replays may have."""


def render(attempt: Attempt, *, for_owner: bool) -> bytes:
    """The attempt's frames as JSON."""
    order = simulation.Order(attempt.setup, tape.unpack(bytes(attempt.tape)), for_owner)
    if not _turn.acquire(timeout=WAIT_FOR_TURN):
        raise BusyError
    try:
        return subprocess.run(
            [sys.executable, "-m", simulation.__name__],
            input=to_json(order),
            stdout=subprocess.PIPE,
            # `-m` looks in the working folder first, so make that the one that holds this code.
            cwd=Path(__file__).parents[2],
            timeout=TIME_LIMIT,
            check=True,
        ).stdout
    except subprocess.TimeoutExpired as error:
        raise BusyError from error
    finally:
        _turn.release()
