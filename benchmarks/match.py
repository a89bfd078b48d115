"""Server CPU for a second of a live match, over that for a second of stock Channels echo."""

from __future__ import annotations

import asyncio
import random
import sys
from statistics import median
from time import monotonic
from typing import NamedTuple

from arena.rules import TICK_RATE
from benchmarks.rig.crowd import Samples, gathered
from benchmarks.rig.figures import BenchmarkError, Figures, ms
from benchmarks.rig.machine import LOAD_CORE, cpu_seconds, on_core
from benchmarks.rig.sites import site
from game.live.messages import COMPACT_PROTOCOL, PROTOCOL
from tests.support.scripted_client import Visitor
from tests.support.servers import Server

TARGET = 0.9
RUNS = 3
PLAYERS = 20
SECONDS = 10.0
APPROACH = 4.0
"""How long players are given to cross the map and meet the enemy before the clock starts."""

INPUT = '{"type":"input","seq":412,"inputs":[[100,0,1024,1,300,409]]}'


class Run(NamedTuple):
    """CPU seconds for each second of play, or of 30 messages each way."""

    match: float
    echo: float
    samples: Samples


def measure(*, quick: bool) -> Figures:
    runs = []
    seconds = SECONDS / 2 if quick else SECONDS
    with site("daphne") as game, site("daphne", asgi="benchmarks.rig.echo:application") as echo:
        for _ in range(1 if quick else RUNS):
            match_cost, samples = asyncio.run(_play(game, seconds))
            runs.append(Run(match_cost, asyncio.run(_echo(echo, seconds)), samples))
            print(f"  match {ms(match_cost)} ms, echo {ms(runs[-1].echo)} ms", file=sys.stderr)
        released, _ = asyncio.run(_play(game, seconds, PROTOCOL))
    ratios = [round(run.match / run.echo, 3) for run in runs]
    in_combat = [run.samples.combat_ticks / run.samples.ticks for run in runs]
    return {
        "ratio": median(ratios),
        "ratios": ratios,
        "match_cpu_ms_per_second": ms(median(run.match for run in runs)),
        "echo_cpu_ms_per_second": ms(median(run.echo for run in runs)),
        "ratio_in_protocol_1": round(released / median(run.echo for run in runs), 3),
        "players": PLAYERS,
        "combat_share": round(median(in_combat), 2),
        "levels_ended": sum(run.samples.levels_ended for run in runs),
        "holds": median(ratios) <= TARGET,
    }


async def _play(
    server: Server, seconds: float, protocol: int = COMPACT_PROTOCOL
) -> tuple[float, Samples]:
    """All that the server and its clerk do, between levels too, is charged to the ticks played."""
    async with gathered(server.url, protocol=protocol) as crowd:
        await crowd.grow_to(PLAYERS)
        await asyncio.sleep(APPROACH)
        before = cpu_seconds(server.pid)
        samples = await crowd.watch(seconds)
        return (cpu_seconds(server.pid) - before) / samples.seconds_played, samples


async def _echo(server: Server, seconds: float) -> float:
    echoes = 0

    async def talk() -> None:
        nonlocal echoes
        async with Visitor(server.url) as visitor, await visitor.open_socket() as socket:
            due = monotonic() + random.random() / TICK_RATE
            while True:
                await asyncio.sleep(due - monotonic())
                due += 1 / TICK_RATE
                await socket.send(INPUT)
                await socket.recv()
                echoes += 1

    with on_core(LOAD_CORE):
        async with asyncio.TaskGroup() as group:
            talkers = [group.create_task(talk()) for _ in range(PLAYERS)]
            await asyncio.sleep(1)
            before, echoes = cpu_seconds(server.pid), 0
            await asyncio.sleep(seconds)
            spent, answered = cpu_seconds(server.pid) - before, echoes
            for talker in talkers:
                talker.cancel()
    if not answered:
        raise BenchmarkError("The echo server answered nothing: is the machine overloaded?")
    return spent / (answered / TICK_RATE)
