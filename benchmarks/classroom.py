"""A class that all sign up at once on a default `memorium serve`, while others watch replays.

Meanwhile as many players with a shadow each have a rehearsal fall due.
"""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from itertools import cycle

import httpx

from benchmarks.capacity import INPUT_DELAY_MS
from benchmarks.rig.crowd import Samples, gathered
from benchmarks.rig.figures import Figures, ms, percentile
from benchmarks.rig.machine import cpu_seconds, resident_mb
from benchmarks.rig.recordings import record
from benchmarks.rig.rehearsals import owe_rehearsals, rehearsed
from benchmarks.rig.sites import DEFAULT_REHEARSAL, site
from tests.game.killing import children
from tests.support.scripted_client import Visitor
from tests.support.servers import Server

PUPILS, WATCHERS = 40, 5
SIGN_UP_WITHIN = 10.0
SECONDS = 40.0
RUNS_TO_WATCH = 8
NEXT_REPLAY_AFTER = 5.0
SIGN_INS = 20
MOST_MB = 600


def measure(*, quick: bool) -> Figures:
    seconds = SECONDS / 2 if quick else SECONDS
    with site("serve-default", pinned=False, limits={}, **DEFAULT_REHEARSAL) as server:
        cookies, urls = record(server.installation, 2 if quick else RUNS_TO_WATCH)
        owe_rehearsals(server.installation, PUPILS // 2 if quick else PUPILS, within=seconds)
        return asyncio.run(_lesson(server, cookies, urls, seconds))


async def _lesson(
    server: Server, cookies: dict[str, str], urls: list[str], seconds: float
) -> Figures:
    watched: list[str] = []
    replays = cycle(urls)
    (rehearser,) = children(server, "rehearser")
    cpu_before = cpu_seconds(rehearser.pid)
    async with gathered(server.url, pinned=False) as crowd, asyncio.TaskGroup() as others:
        watchers = [
            others.create_task(_watch(server, cookies, replays, watched)) for _ in range(WATCHERS)
        ]
        for _ in range(PUPILS):
            crowd.add(within=SIGN_UP_WITHIN)
        lesson = await crowd.watch(seconds)
        rehearsals = rehearsed(server.installation)
        rehearsals["cpu_seconds"] = round(cpu_seconds(rehearser.pid) - cpu_before, 1)
        playing = sum(player.seated for player in crowd.players)
        for watcher in watchers:
            watcher.cancel()
        chores = others.create_task(_do_chores(server, cookies))
        with_chores = await crowd.watch(seconds / 4)
        await chores
        memory = resident_mb(server.pid)
    busy = playing == PUPILS and rehearsals["finished"] > 0
    site_mb, delay = round(sum(map(sum, memory.values()))), ms(percentile(lesson.input_delay, 99))
    return {
        "playing": playing,
        "told_to_wait": lesson.waits,
        **_delays(lesson),
        "replays_watched": len(watched),
        "replays_made": len(set(watched)),
        "rehearsals": rehearsals,
        "with_sign_ins_exports_and_verify": _delays(with_chores),
        "resident_mb": memory,
        "site_mb": site_mb,
        "holds": busy and delay < INPUT_DELAY_MS and site_mb < MOST_MB,
    }


def _delays(samples: Samples) -> Figures:
    return {
        "input_delay_p99_ms": ms(percentile(samples.input_delay, 99)),
        "input_delay_median_ms": ms(percentile(samples.input_delay, 50)),
    }


async def _watch(
    server: Server, cookies: dict[str, str], replays: Iterator[str], watched: list[str]
) -> None:
    async with Visitor(server.url) as visitor:
        visitor.http.cookies.update(cookies)
        for url in replays:
            while (response := await visitor.http.get(url)).status_code == 503:
                await asyncio.sleep(1)
            response.raise_for_status()
            watched.append(url)
            await asyncio.sleep(NEXT_REPLAY_AFTER)


async def guess_a_password(url: str, number: int) -> httpx.Response:
    """A wrong password is hashed just as a right one is."""
    async with Visitor(url) as visitor:
        await visitor.http.get("/sign-in/")
        guess = {"username": f"Latecomer {number}", "password": "a guess"}
        return await visitor.post("/sign-in/", data=guess)


async def _do_chores(server: Server, cookies: dict[str, str]) -> None:
    async def sign_in(number: int) -> None:
        (await guess_a_password(server.url, number)).raise_for_status()

    async def export() -> None:
        async with Visitor(server.url) as visitor:
            visitor.http.cookies.update(cookies)
            (await visitor.http.get("/account/data/")).raise_for_status()

    verify = asyncio.to_thread(server.installation.run, "verify")
    await asyncio.gather(verify, *map(sign_in, range(SIGN_INS)), *(export() for _ in range(5)))
