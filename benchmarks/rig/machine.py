"""The machine under the benchmarks, and keeping a server and its load on different cores."""

from __future__ import annotations

import os
import platform
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from benchmarks.rig.figures import Figures

CAN_PIN = hasattr(os, "sched_setaffinity")
CORES = sorted(os.sched_getaffinity(0)) if CAN_PIN else list(range(os.cpu_count() or 1))
SERVER_CORE, LOAD_CORE = CORES[-1], CORES[0]


@contextmanager
def on_core(core: int) -> Iterator[None]:
    """Pins this thread. A process started meanwhile stays on that core for good."""
    if not CAN_PIN:
        yield
        return
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {core})
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def cpu_seconds(pid: int) -> float:
    """User and system time so far, of a process and its children."""
    process = psutil.Process(pid)
    times = [each.cpu_times() for each in (process, *process.children(recursive=True))]
    return sum(each.user + each.system for each in times)


def resident_mb(pid: int) -> dict[str, list[float]]:
    """Of a process, as "server", and of all below it, by the module that each runs."""
    process = psutil.Process(pid)
    sizes: dict[str, list[float]] = {}
    for each in (process, *process.children(recursive=True)):
        name = "server" if each is process else each.cmdline()[3].rpartition(".")[2]
        sizes.setdefault(name, []).append(round(each.memory_info().rss / 1e6, 1))
    return sizes


def describe() -> Figures:
    listing = Path("/proc/cpuinfo")
    models = re.findall(r"model name\s*: (.*)", listing.read_text()) if listing.exists() else []
    return {
        "processor": models[0] if models else platform.machine(),
        "cores": len(CORES),
        "pinned": CAN_PIN and len(CORES) > 1,
        "memory_gb": round(psutil.virtual_memory().total / 2**30),
        "system": platform.system(),
        "python": platform.python_version(),
    }
