"""How many matches one process, on one core, holds before its players would feel it."""

from __future__ import annotations

import asyncio
import os
import sys
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from benchmarks.rig.crowd import Crowd, Transport, gathered
from benchmarks.rig.figures import Figures, as_lines, ms, percentile
from benchmarks.rig.machine import cpu_seconds
from benchmarks.rig.sites import site
from tests.support.servers import Server

TICK_LATENESS_MS = 10
INPUT_DELAY_MS = 70
BUSY = 0.8
SECONDS = 12.0


class Ramp(NamedTuple):
    transport: Transport
    sizes: Sequence[int]
    options: Sequence[str] = ()


SOCKET_SIZES = (20, 45, 60, 80, 100, 120, 160)
RAMPS = {
    "daphne": Ramp("websocket", SOCKET_SIZES),
    "uvicorn": Ramp("websocket", SOCKET_SIZES),
    "gunicorn": Ramp("http", (2, 6, 10, 15, 20, 30, 40), ("--workers", "1")),
}


class Step(NamedTuple):
    matches: int
    tick_lateness_p99_ms: float
    input_delay_p99_ms: float
    input_delay_median_ms: float
    server_cpu: float
    players_cpu: float
    """Near 1, the players' core is the limit and not the server's."""

    def answers_in_time(self) -> bool:
        return self.input_delay_p99_ms < INPUT_DELAY_MS

    def holds(self) -> bool:
        return self.answers_in_time() and self.tick_lateness_p99_ms < TICK_LATENESS_MS

    def is_overloaded(self) -> bool:
        """A miss alone may be one slow level's end, with room to spare."""
        swamped = self.server_cpu >= BUSY or self.input_delay_median_ms >= INPUT_DELAY_MS
        return swamped and not self.answers_in_time()


def measure(*, quick: bool) -> Figures:
    figures = {}
    for kind, ramp in RAMPS.items():
        sizes, seconds = (ramp.sizes[:2], SECONDS / 4) if quick else (ramp.sizes, SECONDS)
        with site(kind, *ramp.options, asgi="benchmarks.rig.stamped:application") as server:
            print(f"  {kind}", file=sys.stderr)
            steps = asyncio.run(climb(server, ramp.transport, sizes, seconds))
        figures[kind] = {
            "matches": most_matches(steps, Step.holds),
            "matches_by_input_delay_alone": most_matches(steps, Step.answers_in_time),
            "steps": [step._asdict() for step in steps],
        }
    return figures


def most_matches(steps: Sequence[Step], passes: Callable[[Step], bool]) -> int:
    """The last size before the first miss: a lucky step after a miss does not count."""
    return max((step.matches for step in takewhile(passes, steps)), default=0)


async def climb(
    server: Server, transport: Transport, sizes: Sequence[int], seconds: float
) -> list[Step]:
    steps = []
    async with gathered(server.url, transport) as crowd:
        # A new site's clerk is still starting, and its templates are not yet compiled.
        await crowd.grow_to(sizes[0])
        await crowd.watch(seconds)
        for size in sizes:
            await crowd.grow_to(size)
            steps.append(await _watch(server, crowd, seconds))
            print(f"    {', '.join(as_lines(steps[-1]._asdict()))}", file=sys.stderr)
            if steps[-1].is_overloaded():
                break
    return steps


async def _watch(server: Server, crowd: Crowd, seconds: float) -> Step:
    server_before, own_before = cpu_seconds(server.pid), sum(os.times()[:2])
    samples = await crowd.watch(seconds)
    return Step(
        matches=len(crowd.players),
        tick_lateness_p99_ms=ms(percentile(samples.tick_lateness, 99)),
        input_delay_p99_ms=ms(percentile(samples.input_delay, 99)),
        input_delay_median_ms=ms(percentile(samples.input_delay, 50)),
        server_cpu=round((cpu_seconds(server.pid) - server_before) / seconds, 2),
        players_cpu=round((sum(os.times()[:2]) - own_before) / seconds, 2),
    )
