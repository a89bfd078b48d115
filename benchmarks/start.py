"""The "Start run" button with Cognee hanging, over the same with none configured."""

from __future__ import annotations

import asyncio
import select
import socket
from functools import partial
from statistics import median

from arena.maps import DEFAULT_MAP
from arena.personas import load_persona
from benchmarks.rig.figures import (
    BenchmarkError,
    Figures,
    median_ratio,
    ms,
    percentile,
    time_in_turns,
)
from benchmarks.rig.machine import LOAD_CORE, on_core
from benchmarks.rig.sites import site
from game.live.pilot import Pilot
from tests.support.scripted_client import ScriptedClient, Visitor

TARGET_RATIO = 1.2
TARGET_P95_MS = 100
CLICKS = 200
WORKER_PATIENCE = 60
MEETING_PATIENCE = 200


def measure(*, quick: bool) -> Figures:
    # The system accepts connections to a listening socket, and nothing here ever answers them.
    with (
        socket.create_server(("127.0.0.1", 0)) as cognee,
        site(COGNEE_URL=f"http://127.0.0.1:{cognee.getsockname()[1]}") as hanging,
        site() as plain,
        asyncio.Runner() as runner,
        on_core(LOAD_CORE),
    ):
        visitors = [Visitor(plain.url), Visitor(hanging.url)]
        for visitor in visitors:
            runner.run(_be_remembered(visitor))
        if not select.select([cognee], [], [], WORKER_PATIENCE)[0]:
            raise BenchmarkError("The worker never called Cognee, so nothing was hanging.")
        clicks = [partial(_click, runner, visitor) for visitor in visitors]
        without, hung = time_in_turns(clicks, CLICKS // 10 if quick else CLICKS)
        for visitor in visitors:
            runner.run(visitor.http.aclose())
    ratio, p95 = median_ratio(hung, without), ms(percentile(hung, 95))
    return {
        "ratio": ratio,
        "p95_ms": p95,
        "median_ms": ms(median(hung)),
        "p95_without_cognee_ms": ms(percentile(without, 95)),
        "median_without_cognee_ms": ms(median(without)),
        "holds": ratio <= TARGET_RATIO and p95 < TARGET_P95_MS,
    }


async def _be_remembered(visitor: Visitor) -> None:
    """Meet the enemy and abandon the run, which leaves a briefing, and a promotion owed."""
    await visitor.sign_up("Vesper")
    await visitor.start_run()
    pilot = Pilot(load_persona("brawler"), seed=1)

    def quit_soon(_: object) -> None:
        if pilot.view.get("enemy"):
            client.say({"type": "quit"})

    client = ScriptedClient(visitor, pilot, on_message=quit_soon)
    await asyncio.wait_for(client.play(), MEETING_PATIENCE)


def _click(runner: asyncio.Runner, visitor: Visitor) -> None:
    """From the button to the play page, as a browser follows it."""
    page = runner.run(visitor.post("/briefing/", data={"map": DEFAULT_MAP}, follow_redirects=True))
    if page.url.path != "/play/" or not page.is_success:
        raise BenchmarkError(f"Starting a run led to {page.url.path}, status {page.status_code}.")
