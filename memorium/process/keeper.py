"""What `memorium serve` turns into once it has only its children to look after.

It loads neither Django nor the game, which spares a site about 70 MB.
"""

from __future__ import annotations

import json
import logging
import os
import signal
import sys
import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import NoReturn

from memorium.process.logs import PlainFormatter
from memorium.process.supervisor import (
    LOOK_EVERY,
    PYTHON,
    Child,
    inherited_environment,
    supervising,
)

ORDERS = "MEMORIUM_KEEPER_ORDERS"


def become(web: Sequence[Child], others: Sequence[Child], log_level: str) -> NoReturn:
    """Replaces this process's program. Its id stays, for whatever started it."""
    for child in web:
        for descriptor in child.pass_fds:
            os.set_inheritable(descriptor, True)
    orders = json.dumps([list(map(asdict, web)), list(map(asdict, others)), log_level])
    os.execve(sys.executable, [*PYTHON, __name__], {**inherited_environment(), ORDERS: orders})


def _keep() -> None:
    heard: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda which, _: heard.append(which))
    *groups, log_level = json.loads(os.environ.pop(ORDERS))
    web, others = ([Child(**child) for child in group] for group in groups)
    handler = logging.StreamHandler()
    handler.setFormatter(PlainFormatter())
    logging.basicConfig(level=log_level, handlers=[handler])
    # The web workers stop first, since they need the clerk to store what has just ended.
    with supervising(others), supervising(web):
        # A signal that goes to another thread does not wake this one, where handlers run.
        while not heard:
            time.sleep(LOOK_EVERY)


if __name__ == "__main__":
    _keep()
