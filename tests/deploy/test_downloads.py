import json
from concurrent.futures import ThreadPoolExecutor

import httpx
from filelock import FileLock

from benchmarks.rig.recordings import record
from tests.support.servers import Installation

POOL = 2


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
