"""Headless levels against an enemy that holds reads, in multiples of real time."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.personas import load_persona
from arena.plan import Plan
from arena.rules import TICK_RATE
from arena.storage import dump
from benchmarks.rig import level_timer
from benchmarks.rig.figures import BenchmarkError, Figures
from benchmarks.rig.machine import SERVER_CORE, on_core
from memory.evaluation.histories import play_history
from memory.habits.profile import study
from memory.strategy.pipeline import decide

HERE = Path(__file__).parents[1]
TARGET = 300
PERSONAS = ("runner", "lurker", "sniper")
RUNS_REMEMBERED = 3
SEEDS = 6


class Trial(NamedTuple):
    persona: str
    plan: Plan
    map_id: str
    level: int
    seed: int


class Checkout:
    """A process that plays levels with one checkout's code, and the totals for each level."""

    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self._folder = folder
        self._ticks: Counter[int] = Counter()
        self._seconds = dict.fromkeys(LEVELS, 0.0)
        self._timer = stack.enter_context(
            subprocess.Popen(
                [sys.executable, level_timer.__file__],
                env={**os.environ, "PYTHONPATH": str(folder)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
            )
        )

    def play(self, trial: Trial) -> None:
        assert self._timer.stdin and self._timer.stdout
        request = json.dumps([trial.persona, dump(trial.plan), *trial[2:]])
        try:
            self._timer.stdin.write(f"{request}\n".encode())
            ticks, seconds = json.loads(self._timer.stdout.readline())
        except (BrokenPipeError, ValueError):
            raise BenchmarkError(f"The code in {self._folder} could not play a level.") from None
        self._ticks[trial.level] += ticks
        self._seconds[trial.level] += seconds

    def speed(self, *levels: int) -> float:
        """In multiples of real time."""
        played = sum(self._ticks[level] for level in levels) / TICK_RATE
        return played / sum(self._seconds[level] for level in levels)


def measure(*, quick: bool, against: Path | None = None) -> Figures:
    """The time includes the scripted player, and the snapshot that it is shown at each tick."""
    if against and not (against / "arena" / "play" / "headless.py").is_file():
        raise BenchmarkError(f"{against} is not a checkout of Memorium.")
    trials = list(_trials(quick=quick))
    reads = [len(trial.plan.reads) for trial in trials]
    if not any(reads):
        raise BenchmarkError("The enemy found no read, so it would not be the full enemy.")
    ours, *others = _play_in_turns([HERE, against] if against else [HERE], trials)
    speed = ours.speed(*LEVELS)
    figures: Figures = {
        "times_real_time": round(speed),
        "by_level": {LEVELS[n].name: round(ours.speed(n)) for n in LEVELS},
        "levels": len(trials),
        "reads_per_level": round(sum(reads) / len(reads), 1),
        "holds": speed >= TARGET,
    }
    for theirs in others:
        figures["against"] = {
            "times_real_time": round(theirs.speed(*LEVELS)),
            "times_as_fast": round(speed / theirs.speed(*LEVELS), 2),
            "by_level": {LEVELS[n].name: round(ours.speed(n) / theirs.speed(n), 2) for n in LEVELS},
        }
    return figures


def _trials(*, quick: bool) -> Iterator[Trial]:
    pairs = list(zip(PERSONAS, MAPS, strict=False))
    for name, map_id in pairs[:1] if quick else pairs:
        profile = study(play_history(load_persona(name), RUNS_REMEMBERED, map_id, seed=1))
        for level in LEVELS:
            plan = decide(profile, level, map_id)
            for seed in range(1 if quick else SEEDS):
                yield Trial(name, plan, map_id, level, seed)


def _play_in_turns(folders: Sequence[Path], trials: Sequence[Trial]) -> list[Checkout]:
    """Taking turns on one core, and turns to go first, shares the machine's moods out."""
    with on_core(SERVER_CORE), ExitStack() as stack:
        checkouts = [Checkout(folder, stack) for folder in folders]
        for index, trial in enumerate(trials):
            for checkout in reversed(checkouts) if index % 2 else checkouts:
                checkout.play(trial)
    return checkouts
