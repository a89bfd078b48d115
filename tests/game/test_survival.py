"""Real servers that are stopped, killed and pestered. scripts/stress runs these at full size."""

import asyncio
import os
import shutil
import signal
import socket
import sqlite3
from collections import Counter
from contextlib import closing, contextmanager, nullcontext
from itertools import islice

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from arena.personas import load_persona
from arena.rules import TICK_RATE
from game.live import tape
from game.live.limits import MAX_MESSAGE_BYTES
from game.live.pilot import Pilot
from tests.game.crowd import Crowd
from tests.game.killing import children, kill_during_play
from tests.support.bad_messages import bad_messages
from tests.support.processes import wait_until
from tests.support.scripted_client import ScriptedClient, Visitor
from tests.support.servers import Installation

KILLS = int(os.environ.get("STRESS_KILLS", 3))
MESSAGES = int(os.environ.get("STRESS_MESSAGES", 400))
SEED = int(os.environ.get("STRESS_SEED", 1))
PESTS = 4
BAD_MESSAGES_A_SECOND = 60

pytestmark = [pytest.mark.service, pytest.mark.timeout(300 + 30 * KILLS + MESSAGES / 50)]


@pytest.fixture(scope="module")
def migrated(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("migrated"))
    installation.run("migrate")
    return installation.data_dir


@pytest.fixture
def installation(migrated, tmp_path):
    return Installation(shutil.copytree(migrated, tmp_path / "data"))


def test_kills_at_random_moments_lose_and_double_nothing(installation):
    """The clerk, one of two workers and the whole server, in turn."""
    toll = kill_during_play(
        installation.data_dir, KILLS, SEED, (2 if KILLS < 10 else 7) * TICK_RATE
    )
    print(
        f"\n{KILLS} kills: {toll.runs} runs and {toll.attempts} attempts, none lost or doubled. "
        f"{len(toll.setbacks)} levels resumed, at most {max(toll.setbacks)} ticks back."
    )


def test_a_dead_worker_is_replaced_and_a_stop_takes_every_process_along(installation):
    with Installation(installation.data_dir, MAX_MATCHES=5).server("serve-two") as server:
        first, second = wait_until(lambda: (found := children(server, "web"))[1:] and found)
        assert {one.environ()["MAX_MATCHES"] for one in (first, second)} == {"2", "3"}
        first.kill()
        (third,) = wait_until(lambda: set(children(server, "web")) - {first, second})
        assert server.stop() == 0
    assert not (second.is_running() or third.is_running())


def test_a_stop_is_heard_whichever_thread_the_system_hands_it_to(installation):
    with installation.server("serve-two") as server:
        wait_until(lambda: children(server, "web")[1:])
        os.kill(max(one.id for one in psutil.Process(server.process.pid).threads()), signal.SIGTERM)
        assert server.process.wait(45) == 0


@contextmanager
def half_a_request(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\n")
        yield


@pytest.mark.parametrize(
    ("kind", "bystander"),
    [
        ("serve-two", nullcontext),
        ("uvicorn", nullcontext),
        ("serve", half_a_request),
        ("daphne", half_a_request),
    ],
)
def test_a_stop_saves_live_matches(installation, kind, bystander):
    with (
        installation.server(kind) as server,
        bystander(server),
        Crowd(server.url, ["websocket"]) as crowd,
    ):
        crowd.play_for(5)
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
        client = ScriptedClient(
            visitor, pilot, on_message=lambda m: heard.update([m["type"]]), protocol=1 + number % 2
        )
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


@pytest.mark.parametrize("kind", ["serve", "daphne", "uvicorn"])
async def test_a_huge_message_gets_a_close_frame_that_names_the_limit(installation, kind):
    with installation.server(kind) as server:
        async with Visitor(server.url) as visitor:
            await visitor.sign_up("Vesper")
            for size in (MAX_MESSAGE_BYTES + 1, 2**20, 2**21):
                async with await visitor.open_socket() as socket:
                    with pytest.raises(ConnectionClosed) as closed:
                        await socket.send("x" * size)
                        while True:
                            await socket.recv()
                assert closed.value.rcvd.code == 1009
                assert f"{MAX_MESSAGE_BYTES} bytes" in closed.value.rcvd.reason
    assert "Traceback" not in server.log


def test_a_full_disk_pauses_and_tells_and_play_goes_on_once_there_is_room(installation):
    def readiness():
        return httpx.get(f"{server.url}/readyz", trust_env=False, timeout=60)

    with installation.server() as server, Crowd(server.url, ["websocket", "http"]) as crowd:
        crowd.play_for(5)
        process = psutil.Process(server.pid)
        limits = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (200 * 1024, limits[1]))  # As `ulimit -f 400` does.
        crowd.wait_until(lambda: all("unavailable" in r.refusals for r in crowd.regulars), "word")
        assert readiness().status_code == 503
        assert "disk is full" in readiness().json()["database"]
        process.rlimit(psutil.RLIMIT_FSIZE, limits)
        crowd.play_for(5)
        assert crowd.regulars[0].setbacks == [0]
