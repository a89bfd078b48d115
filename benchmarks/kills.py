"""Killing web workers, the clerk and whole servers during play, and counting what was lost."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from arena.rules import TICK_RATE
from benchmarks.rig.figures import BenchmarkError, Figures
from tests.game.killing import Toll, kill_during_play

KILLS = 200
SITES = 5
"""Most of a kill is waiting for play to go on, so several sites share them."""


def measure(*, quick: bool) -> Figures:
    sites, kills = (1, 5) if quick else (SITES, KILLS // SITES)
    with ThreadPoolExecutor(sites) as pool:
        tolls = list(pool.map(partial(_one_site, kills=kills), range(sites)))
    victims = [victim for toll in tolls for victim in toll.victims]
    setbacks = [ticks for toll in tolls for ticks in toll.setbacks]
    return {
        "kills": len(victims),
        "of": {victim: victims.count(victim) for victim in sorted(set(victims))},
        "runs": sum(toll.runs for toll in tolls),
        "attempts": sum(toll.attempts for toll in tolls),
        "levels_resumed": len(setbacks),
        "furthest_back_seconds": round(max(setbacks) / TICK_RATE, 1),
    }


def _one_site(seed: int, kills: int) -> Toll:
    with TemporaryDirectory(prefix="memorium-bench-") as folder:
        try:
            toll: Toll = kill_during_play(Path(folder), kills, seed)
        except AssertionError as error:
            raise BenchmarkError(f"Site {seed} failed its audit: {error!r}") from error
    return toll
