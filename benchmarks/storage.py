"""What a veteran's download takes of a server's memory, and what a commit to the disk costs."""

from __future__ import annotations

import json
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
import psutil

from benchmarks.rig.figures import BenchmarkError, Figures, ms, time_in_turns
from benchmarks.rig.machine import cpu_seconds
from benchmarks.rig.recordings import record
from benchmarks.rig.sites import site
from memorium.settings.storage import SQLITE_PRAGMAS
from tests.support.servers import Server

TARGET_MB = 50
RUNS, REAL_RUNS = 1_000, 4
SERVERS = ("serve", "uvicorn", "gunicorn")
PATH = "/account/data/"
STALL_SECONDS = 10
LEVEL_BYTES = 20_000
COMMITS = 200


def measure(*, quick: bool) -> Figures:
    runs = RUNS // 10 if quick else RUNS
    downloads = [_downloads(kind, runs) for kind in (SERVERS[:1] if quick else SERVERS)]
    return {
        "runs": runs,
        "downloads": downloads,
        **_commits(),
        "holds": all(each["over_idle_mb"] <= TARGET_MB for each in downloads),
    }


def _downloads(kind: str, runs: int) -> Figures:
    with site(kind, pinned=False) as server:
        cookies, _ = record(server.installation, REAL_RUNS)
        # Uncompressed, which leaves the most for a server to hold.
        headers = {"Accept-Encoding": "identity"}
        with httpx.Client(
            base_url=server.url, cookies=cookies, headers=headers, trust_env=False, timeout=120
        ) as browser:
            browser.get(PATH).raise_for_status()
            repeat = f"from benchmarks.rig.veterans import repeat_runs; repeat_runs({runs})"
            server.installation.run("shell", "--command", repeat)
            whole = _whole_download(server, browser, runs)
            return {"server": kind, **whole, "cpu_after_drop_ms": _after_a_drop(server, browser)}


def _whole_download(server: Server, browser: httpx.Client, runs: int) -> Figures:
    """The reader stalls at first, as one on a slow line would."""
    main = psutil.Process(server.pid)
    processes = [main, *main.children(recursive=True)]

    def resident() -> int:
        return sum(process.memory_info().rss for process in processes)

    idle = peak = resident()
    body = bytearray()
    with browser.stream("GET", PATH) as response:
        time.sleep(STALL_SECONDS)
        began = time.monotonic()
        for chunk in response.iter_raw(1_000_000):
            body += chunk
            peak = max(peak, resident())
        seconds = time.monotonic() - began
    data = json.loads(body)
    if not len(data["runs"]) == len(data["memory"]["runs"]) == runs:
        raise BenchmarkError("The download lacks some of the runs.")
    return {
        "size_mb": round(len(body) / 1e6),
        "seconds": round(seconds, 1),
        "over_idle_mb": round((peak - idle) / 1e6, 1),
    }


def _after_a_drop(server: Server, browser: httpx.Client) -> float:
    with browser.stream("GET", PATH) as response:
        next(response.iter_raw(1_000_000))
    before = cpu_seconds(server.pid)
    time.sleep(STALL_SECONDS / 2)
    return ms(cpu_seconds(server.pid) - before)


def _commits() -> Figures:
    """Of a level's worth of bytes, on the disk of the temporary folder."""
    level = [os.urandom(LEVEL_BYTES)]
    with (
        TemporaryDirectory() as folder,
        closing(_database(Path(folder, "synced"))) as synced,
        closing(_database(Path(folder, "unsynced"))) as unsynced,
    ):
        unsynced.execute("PRAGMA synchronous=NORMAL")
        insert = "INSERT INTO levels VALUES (?)"
        works = [lambda: synced.execute(insert, level), lambda: unsynced.execute(insert, level)]
        waiting, not_waiting = time_in_turns(works, COMMITS)
    return {"commit_ms": ms(median(waiting)), "commit_unsynced_ms": ms(median(not_waiting))}


def _database(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, isolation_level=None)
    database.executescript(f"{SQLITE_PRAGMAS}; CREATE TABLE levels (record)")
    return database
