"""Kills the processes of a site with several workers at random moments, then audits it."""

import random
from contextlib import suppress
from itertools import cycle, islice
from typing import NamedTuple

import psutil

from arena.rules import TICK_RATE
from tests.game.crowd import Crowd, audit
from tests.support.processes import wait_until
from tests.support.servers import Installation

VICTIMS = ("clerk", "worker", "server", "worker", "worker", "worker", "worker", "worker")
TRANSPORTS = ["websocket", "websocket", "websocket", "http"]


class Toll(NamedTuple):
    victims: list[str]
    runs: int
    attempts: int
    setbacks: list[int]


def kill_during_play(folder, kills, seed, longest_lull=7 * TICK_RATE):
    dice, installation = random.Random(seed), Installation(folder, MEMORIUM_CLERK="on")
    victims = list(islice(cycle(VICTIMS), kills))
    with installation.server("serve-two") as server, Crowd(server.url, TRANSPORTS) as crowd:
        for victim in victims:
            crowd.play_for(dice.randrange(5, longest_lull))
            if victim == "server":
                server.kill()
                wait_until(lambda: not server.listening(), "the port to be free")
                server.start()
            else:
                _busiest(server, "web" if victim == "worker" else "clerk").kill()
        crowd.play_for(5)
        crowd.quit()
    runs, attempts = audit(installation, crowd)
    assert "Traceback" not in server.log, server.log
    return Toll(victims, len(runs), len(attempts), crowd.setbacks)


def children(server, module):
    """The live processes that run this module of memorium.process."""
    found = []
    for child in psutil.Process(server.pid).children():
        with suppress(psutil.Error):
            if f"memorium.process.{module}" in child.cmdline():
                found.append(child)
    return found


def _busiest(server, module):
    found = wait_until(lambda: children(server, module), f"a {module} process")
    return max(found, key=lambda child: len(child.net_connections()))
