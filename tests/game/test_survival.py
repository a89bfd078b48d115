"""Real servers that are stopped, killed and pestered. scripts/stress runs these at full size."""

import asyncio
import os
import random
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import islice

import pytest

from arena.personas import load_persona
from arena.rules import TICK_RATE
from game.live import tape
from game.live.pilot import Pilot
from tests.game.crowd import Crowd, audit
from tests.support.bad_messages import bad_messages
from tests.support.scripted_client import ScriptedClient, Visitor
from tests.support.servers import Installation

KILLS = int(os.environ.get("STRESS_KILLS", 2))
MESSAGES = int(os.environ.get("STRESS_MESSAGES", 400))
SEED = int(os.environ.get("STRESS_SEED", 1))
PESTS = 4
BAD_MESSAGES_A_SECOND = 60

pytestmark = [pytest.mark.service, pytest.mark.timeout(300 + 30 * KILLS + MESSAGES / 50)]


@pytest.fixture
def installation(tmp_path):
    return Installation(tmp_path)


def test_kills_at_random_moments_lose_and_double_nothing(installation):
    dice = random.Random(SEED)
    transports = ["websocket", "websocket", "websocket", "http"]
    with installation.server() as server, Crowd(server.url, transports) as crowd:
        for _ in range(KILLS):
            crowd.play_for(dice.randrange(5, 7 * TICK_RATE))
            server.kill()
            server.start()
        crowd.play_for(5)
        crowd.quit()
    runs, attempts = audit(installation, crowd)
    furthest = max(crowd.setbacks) / TICK_RATE
    print(
        f"\n{KILLS} kills: {len(runs)} runs and {len(attempts)} attempts, none lost or doubled. "
        f"{len(crowd.setbacks)} levels resumed, at most {furthest:.1f} s back."
    )


@pytest.mark.parametrize("kind", ["serve", "uvicorn"])
def test_a_stop_saves_live_matches(installation, kind):
    with installation.server(kind) as server, Crowd(server.url, ["websocket"]) as crowd:
        crowd.play_for(TICK_RATE)
        server.stop()
    with closing(sqlite3.connect(installation.data_dir / "memorium.sqlite3")) as database:
        [(saved_tape,)] = database.execute("SELECT tape FROM game_savedmatch")
    assert len(tape.commands(saved_tape)) >= crowd.regulars[0].tick > 0
    assert "Traceback" not in server.log


def test_gunicorns_workers_share_matches_with_no_sticky_routing(installation):
    with installation.server("gunicorn") as server, Crowd(server.url, ["http"] * 2) as crowd:
        crowd.play_for(2 * TICK_RATE)
        crowd.quit()
    for regular in crowd.regulars:
        assert (regular.client.connections, len(regular.scores)) == (1, 1)


async def pester(url, number):
    """Play on while sending bad messages, and return what came back by type."""
    heard = Counter()
    async with Visitor(url) as visitor:
        await visitor.sign_up(f"Pest {'ABCD'[number]}")
        await visitor.start_run()
        pilot = Pilot(load_persona("camper"), SEED)
        client = ScriptedClient(visitor, pilot, on_message=lambda m: heard.update([m["type"]]))
        enough = float("inf")
        playing = asyncio.create_task(client.play(until=lambda: heard["frame"] > enough))
        while pilot.phase != "playing" and not playing.done():
            await asyncio.sleep(0.05)
        for bad in islice(bad_messages(SEED + number), MESSAGES // PESTS):
            client.say(bad)
            await asyncio.sleep(1 / BAD_MESSAGES_A_SECOND)
        enough = heard["frame"] + TICK_RATE
        await playing
    assert (client.connections, heard["closed"]) == (1, 0)
    return heard


async def test_bad_messages_never_crash_or_stall_a_match(installation):
    with installation.server() as server:
        replies = await asyncio.gather(*(pester(server.url, number) for number in range(PESTS)))
    heard = sum(replies, Counter())
    assert heard["error"] > 0.9 * MESSAGES
    assert "Traceback" not in server.log
    print(
        f"\n{MESSAGES} bad messages: {heard['error']} errors named, {heard['frame']} ticks played."
    )
