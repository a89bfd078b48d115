"""A replay's second viewing, over its first."""

from __future__ import annotations

from statistics import median
from time import perf_counter

import httpx

from benchmarks.rig.figures import Figures, median_ratio, ms
from benchmarks.rig.machine import LOAD_CORE, on_core
from benchmarks.rig.recordings import record
from benchmarks.rig.sites import site

TARGET = 0.1
RUNS = 3


def measure(*, quick: bool) -> Figures:
    """The second viewer has no copy of their own, so the whole replay is sent again."""
    with site() as server, on_core(LOAD_CORE):
        cookies, (warm_up, *urls) = record(server.installation, 1 if quick else RUNS)
        with httpx.Client(base_url=server.url, cookies=cookies, trust_env=False, timeout=60) as tab:

            def view(url: str) -> tuple[float, int]:
                began = perf_counter()
                response = tab.get(url).raise_for_status()
                return perf_counter() - began, response.num_bytes_downloaded

            view(warm_up)
            first, sizes = zip(*map(view, urls), strict=True)
            second, _ = zip(*map(view, urls), strict=True)
    return {
        "ratio": median_ratio(second, first),
        "first_ms": ms(median(first)),
        "second_ms": ms(median(second)),
        "kb": round(median(sizes) / 1000),
        "replays": len(urls),
        "holds": median_ratio(second, first) <= TARGET,
    }
