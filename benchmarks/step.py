"""Headless levels against an enemy that holds reads, in multiples of real time."""

from __future__ import annotations

from time import perf_counter

from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.personas import load_persona
from arena.play.headless import play_level
from arena.play.warm_up import warm_up
from arena.rules import TICK_RATE
from benchmarks.rig.figures import BenchmarkError, Figures
from benchmarks.rig.machine import SERVER_CORE, on_core
from memory.evaluation.histories import play_history
from memory.habits.profile import study
from memory.strategy.pipeline import decide

TARGET = 300
PERSONAS = ("runner", "lurker", "sniper")
RUNS_REMEMBERED = 3
SEEDS = 3


def measure(*, quick: bool) -> Figures:
    """The time includes the scripted player, and the snapshot that it is shown at each tick."""
    ticks, seconds = dict.fromkeys(LEVELS, 0), dict.fromkeys(LEVELS, 0.0)
    reads = []
    pairs = list(zip(map(load_persona, PERSONAS), MAPS, strict=False))
    warm_up()
    with on_core(SERVER_CORE):
        for persona, map_id in pairs[:1] if quick else pairs:
            profile = study(play_history(persona, RUNS_REMEMBERED, map_id, seed=1))
            for level in LEVELS:
                plan = decide(profile, level, map_id)
                for seed in range(1 if quick else SEEDS):
                    began = perf_counter()
                    ticks[level] += play_level(persona, plan, map_id, level, seed).ticks
                    seconds[level] += perf_counter() - began
                    reads.append(len(plan.reads))
    if not any(reads):
        raise BenchmarkError("The enemy found no read, so it would not be the full enemy.")
    speed = round(sum(ticks.values()) / TICK_RATE / sum(seconds.values()))
    return {
        "times_real_time": speed,
        "by_level": {LEVELS[n].name: round(ticks[n] / TICK_RATE / seconds[n]) for n in LEVELS},
        "levels": len(reads),
        "reads_per_level": round(sum(reads) / len(reads), 1),
        "holds": speed >= TARGET,
    }
