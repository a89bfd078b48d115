"""A web worker's memory while twenty seats keep changing hands."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Sequence
from itertools import count
from statistics import linear_regression
from time import monotonic

from benchmarks.rig.crowd import gathered
from benchmarks.rig.figures import Figures
from benchmarks.rig.machine import resident_mb
from benchmarks.rig.sites import site
from tests.support.servers import Server

TARGET_PEAK_MB, TARGET_MATCH_MB = 150, 2
FLAT_MB_A_MINUTE = 0.5
MATCHES = 20
SECONDS = 600.0
LEAVE_EVERY = 4.0

Reading = tuple[float, float]
"""Minutes into the soak, and resident megabytes."""


def measure(*, quick: bool) -> Figures:
    with site() as server:
        idle = _resident_mb(server)
        readings, counts = asyncio.run(_soak(server, SECONDS / 20 if quick else SECONDS))
        (clerk,) = resident_mb(server.pid)["clerk"]
        errors = server.log.count("Traceback")
    peak, growth = max(size for _, size in readings), late_growth(readings)
    # Whatever the process first loads during play is charged to the matches too.
    per_match = (peak - idle) / MATCHES
    return {
        "peak_mb": round(peak, 1),
        "idle_mb": round(idle, 1),
        "clerk_mb": clerk,
        "mb_per_match": round(per_match, 2),
        "growth_mb_per_minute": round(growth, 2),
        "mb_by_minute": list({int(minute): round(size, 1) for minute, size in readings}.values()),
        **counts,
        "server_errors": errors,
        "holds": peak < TARGET_PEAK_MB
        and per_match <= TARGET_MATCH_MB
        and growth < FLAT_MB_A_MINUTE
        and not errors,
    }


def late_growth(readings: Sequence[Reading]) -> float:
    """Megabytes a minute over the second half, by when caches have filled."""
    minutes, sizes = zip(*readings[len(readings) // 2 :], strict=True)
    return linear_regression(minutes, sizes).slope


async def _soak(server: Server, seconds: float) -> tuple[list[Reading], Figures]:
    readings, levels = [], 0
    async with gathered(server.url) as crowd:
        await crowd.grow_to(MATCHES)
        began = monotonic()
        for left in count():
            levels += (await crowd.watch(LEAVE_EVERY)).levels_ended
            if (elapsed := monotonic() - began) > seconds:
                break
            readings.append((elapsed / 60, _resident_mb(server)))
            if left % 15 == 0:
                print(f"  {elapsed:.0f} s: {readings[-1][1]:.1f} MB", file=sys.stderr)
            await crowd.remove(next(iter(crowd.players)), quitting=left % 2 == 0)
            crowd.add()
    return readings, {"players_replaced": left, "levels_ended": levels}


def _resident_mb(server: Server) -> float:
    return resident_mb(server.pid)["server"][0]
