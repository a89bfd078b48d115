"""Beside live matches: a huge form, a long erase, a stopped clerk, many sign-ins."""

from __future__ import annotations

import asyncio
import signal
from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress
from time import monotonic

import httpx
import psutil

from benchmarks.classroom import guess_a_password
from benchmarks.rig.crowd import Crowd, gathered
from benchmarks.rig.figures import BenchmarkError, Figures, ms
from benchmarks.rig.recordings import record
from benchmarks.rig.sites import site
from tests.game.killing import children
from tests.support.databases import Postgres
from tests.support.scripted_client import Visitor
from tests.support.servers import Server

PLAYERS = 8
SIGN_INS = 40
FORM_MB = 1000
RUNS_ERASED, REPLAYS_PREPARED = 1000, 8000


def measure(*, quick: bool) -> Figures:
    runs = RUNS_ERASED // 10 if quick else RUNS_ERASED
    with site(pinned=False) as server:
        cookies, _ = record(server.installation, 1)
        career = f"repeat_runs({runs}); prepare_replays({REPLAYS_PREPARED})"
        server.installation.run("shell", "-c", f"from benchmarks.rig.veterans import *; {career}")
        figures = asyncio.run(_strain(server, cookies))
    with (
        Postgres() as postgres,
        site(pinned=False, DATABASE_URL=postgres.create_database()) as server,
    ):
        return figures | {"sign_ins_on_postgresql": asyncio.run(_sign_in_together(server.url))}


async def _strain(server: Server, cookies: dict[str, str]) -> Figures:
    async with gathered(server.url, pinned=False) as crowd, Visitor(server.url) as veteran:
        await crowd.grow_to(PLAYERS)
        for name, value in cookies.items():
            veteran.http.cookies.set(name, value, "127.0.0.1")
        await veteran.http.get("/erase/")
        worker = psutil.Process(server.pid)
        before = worker.memory_info().rss
        form = await _beside(crowd, _post_a_huge_form(server.url))
        form["worker_grew_mb"] = round((worker.memory_info().rss - before) / 1e6, 1)
        return {
            "huge_form": form,
            "erase": await _beside(crowd, _erase(veteran)),
            "stopped_clerk": await _beside(crowd, _stop_the_clerk(server, veteran)),
        }


async def _sign_in_together(url: str) -> Figures:
    async with gathered(url, pinned=False) as crowd:
        await crowd.grow_to(PLAYERS)
        guesses = asyncio.gather(*(guess_a_password(url, number) for number in range(SIGN_INS)))
        figures = await _beside(crowd, guesses)
        return figures | {"turned_away": sum(page.status_code != 200 for page in guesses.result())}


async def _beside(crowd: Crowd, work: Awaitable[object]) -> Figures:
    """How long the work takes, and the longest that any input waits meanwhile or just after."""
    crowd.samples.input_delay.clear()
    began = monotonic()
    await work
    seconds = monotonic() - began
    await asyncio.sleep(1)
    return {"seconds": round(seconds, 2), "longest_delay_ms": ms(max(crowd.samples.input_delay))}


async def _post_a_huge_form(url: str) -> None:
    async def megabytes() -> AsyncIterator[bytes]:
        for _ in range(FORM_MB):
            yield bytes(10**6)

    async with Visitor(url) as visitor:
        with suppress(httpx.TransportError):
            headers = {"Content-Length": str(FORM_MB * 10**6)}
            await visitor.http.post("/", content=megabytes(), headers=headers)


async def _erase(veteran: Visitor) -> None:
    if not (await veteran.post("/erase/")).is_redirect:
        raise BenchmarkError("The erase was refused.")


async def _stop_the_clerk(server: Server, probe: Visitor) -> None:
    """And wait until the site has been unready, and is ready again."""
    children(server, "clerk")[0].send_signal(signal.SIGSTOP)
    for ready in (False, True):
        while (await probe.http.get("/readyz")).is_success != ready:
            await asyncio.sleep(0.25)
