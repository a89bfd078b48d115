import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from filelock import FileLock

from benchmarks.rig.recordings import record
from tests.support.environment import ROOT
from tests.support.processes import Process, free_port
from tests.support.servers import Installation

POOL = 2
STREAMS = """
import sys
from daphne.server import Server
from memorium.process.daphne_fixes import streaming

async def application(scope, receive, send):
    await send({"type": "http.response.start", "status": 200})
    for number in range(int(scope["path"][1:])):
        await send({"type": "http.response.body", "body": bytes(1_000_000), "more_body": True})
        print("Sent a megabyte", flush=True)

streaming.install()
Server(application, [f"tcp:port={sys.argv[1]}:interface=127.0.0.1"]).run()
"""


@pytest.fixture
def streams(tmp_path):
    """`/N` gives that many megabytes, and then breaks off."""
    port = free_port()
    with Process([sys.executable, "-c", STREAMS, port], tmp_path / "log", port, cwd=ROOT) as server:
        server.url = f"http://127.0.0.1:{port}"
        yield server


def test_a_stream_is_made_no_faster_than_it_is_read(streams):
    with httpx.stream("GET", f"{streams.url}/200", trust_env=False, timeout=60):
        time.sleep(1)
        assert streams.log.count("Sent a megabyte") < 50


def test_a_stream_that_breaks_off_is_seen_to_have_failed(streams):
    with pytest.raises(httpx.RemoteProtocolError, match="incomplete"):
        httpx.get(f"{streams.url}/3", trust_env=False, timeout=60)


def test_downloads_that_wait_their_turn_leave_postgresql_to_others(postgres, tmp_path):
    site = Installation(tmp_path, DATABASE_URL=postgres.create_database(), DATABASE_POOL_SIZE=POOL)
    with site.server() as server, ThreadPoolExecutor(2 * POOL) as threads:
        cookies, _ = record(site, 1)
        browser = httpx.Client(base_url=server.url, cookies=cookies, trust_env=False, timeout=60)
        with FileLock(site.data_dir / "download.lock"):
            downloads = [threads.submit(browser.get, "/account/data/") for _ in range(2 * POOL)]
            # Time enough for every download to arrive and start waiting.
            statuses = {browser.get("/scores/").status_code for _ in range(20)}
        runs = [len(json.loads(each.result().content)["runs"]) for each in downloads]
    assert (statuses, runs) == ({200}, [1] * 2 * POOL)
