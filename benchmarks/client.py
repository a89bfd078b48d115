"""The browser's side: script time in combat, the first download, and a match's traffic."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from time import monotonic

from playwright.sync_api import Browser, Page, sync_playwright

from arena.rules import TICK_RATE
from benchmarks.rig import frame_trace
from benchmarks.rig.figures import BenchmarkError, Figures, ms, percentile
from benchmarks.rig.sites import site
from tests.browser.link import Link
from tests.browser.playing import Arena, enter_arena
from tests.support import chromium

TARGET_SCRIPT_MS, TARGET_COLD_KB, TARGET_KB_A_SECOND = 3, 450, 15
COMBAT_FRAMES = 1000
FIGHT_PATIENCE = 90.0


def measure(*, quick: bool) -> Figures:
    with site(pinned=False) as server, sync_playwright() as playwright:
        if not (path := chromium.find(playwright)):
            raise BenchmarkError(
                "Found no Chromium. Install it, run `.venv/bin/playwright install chromium`, "
                "or set CHROMIUM to its path."
            )
        browser = playwright.chromium.launch(executable_path=path, args=chromium.ARGUMENTS)
        frames = _fight(browser, server.url, 1 if quick else COMBAT_FRAMES)
        cold, socket_rate = _count_bytes(browser, server.url, sockets=True)
        _, http_rate = _count_bytes(browser, server.url, sockets=False)
        version = browser.version
    script = ms(percentile([frame.elapsed for frame in frames], 95))
    on_cpu = ms(percentile([frame.on_cpu for frame in frames], 95))
    return {
        "script_p95_ms": script,
        "script_median_ms": ms(median(frame.elapsed for frame in frames)),
        "script_cpu_p95_ms": on_cpu,
        "combat_frames": len(frames),
        "cold_kb": _kb(cold["down"]),
        "cold_sent_kb": _kb(cold["up"]),
        "traffic_kb_per_second": socket_rate,
        "http_traffic_kb_per_second": http_rate,
        "chromium": version,
        "holds": on_cpu <= TARGET_SCRIPT_MS
        and _kb(cold["down"]) < TARGET_COLD_KB
        and socket_rate < TARGET_KB_A_SECOND,
    }


@contextmanager
def _first_visit(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(chromium.PATIENCE_MS)
        yield context.new_page()


def _fight(browser: Browser, url: str, wanted: int) -> list[frame_trace.Frame]:
    """Fight the real enemy with the rifle, level after level, until enough of it was combat."""
    frames: list[frame_trace.Frame] = []
    deadline = monotonic() + FIGHT_PATIENCE
    while len(frames) < wanted and monotonic() < deadline:
        with _first_visit(browser) as page:
            page.add_init_script(frame_trace.MARK_FRAMES)
            arena: Arena = enter_arena(page, url)
            while arena.view()["phase"] != "over" and len(frames) < wanted:
                browser.start_tracing(page=page, categories=frame_trace.CATEGORIES)
                arena.start("rifle")
                arena.fight()
                trace = json.loads(browser.stop_tracing())
                frames += frame_trace.combat_frames(trace["traceEvents"])
    return frames


def _count_bytes(browser: Browser, url: str, *, sockets: bool) -> tuple[dict[str, int], float]:
    """Bytes each way up to the first level, then KB both ways for each second of that level."""
    with Link(url, sockets=sockets) as link, _first_visit(browser) as page:
        arena: Arena = enter_arena(page, link.url)
        arena.start("rifle")
        cold = dict(link.bytes)
        seconds = arena.fight()["tick"] / TICK_RATE
        return cold, _kb((sum(link.bytes.values()) - sum(cold.values())) / seconds)


def _kb(size: float) -> float:
    return round(size / 1000, 1)
