"""Playing the same seeds against several memories."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from arena.dice import derive_seed
from arena.levels.definitions import LEVELS
from arena.personas import Persona
from arena.plan import STRANGER, Plan
from arena.play.headless import play_level
from arena.reads import READS
from arena.records.level_record import LevelRecord
from arena.rules import TICK_RATE
from memory.evaluation.histories import briefing_plan, map_of, opposite, play_history
from memory.habits.profile import study

MOST_HISTORIES = 20
MAIN_ARMS = ("blank", "own", "other")
NEUTRAL_WEAPON = "neutral_weapon"
"""An arm with the persona's own memory, but the weapon drawn as a stranger draws it."""


@dataclass(frozen=True)
class Experiment:
    """Arms are the main ones, NEUTRAL_WEAPON, or a read's kind: a stranger with that read alone."""

    persona: Persona
    seeds: int
    first_seed: int = 0
    arms: tuple[str, ...] = MAIN_ARMS
    remembered_runs: int = 2

    @property
    def histories(self) -> int:
        return min(self.seeds, MOST_HISTORIES)


class Result(NamedTuple):
    level: int
    won: bool
    timed_out: bool
    first_contact: float | None


@dataclass(frozen=True)
class Cluster:
    """What one arm made of the seeds that share one history."""

    arm: str
    reads: tuple[str, ...]
    results: list[Result]


def run_history(experiment: Experiment, history: int) -> list[Cluster]:
    persona, map_id = experiment.persona, map_of(history)
    first = experiment.first_seed
    seeds = range(first + history, first + experiment.seeds, experiment.histories)
    # A bluffer bluffs in every arm, however few runs the enemy remembers.
    runs_played = max(experiment.remembered_runs, persona.bluff_after or 0)
    return [
        Cluster(
            arm,
            tuple(read.kind for read in plan.reads),
            [
                _result(
                    play_level(persona, plan, map_id, level, derive_seed(seed, level), runs_played)
                )
                for seed in seeds
                for level in _levels(arm)
            ],
        )
        for arm, plan in zip(experiment.arms, _plans(experiment, history), strict=True)
    ]


def _plans(experiment: Experiment, history: int) -> Sequence[Plan]:
    seed, map_id = derive_seed(experiment.first_seed, "history", history), map_of(history)
    runs = experiment.remembered_runs
    own = play_history(experiment.persona, runs, map_id, seed)

    def plan(arm: str) -> Plan:
        if arm == "blank":
            return STRANGER
        if arm == "other":
            other = opposite(experiment.persona, history)
            return briefing_plan(play_history(other, runs, map_id, derive_seed(seed, "other")))
        if arm in READS:
            return Plan(reads=tuple(read for read in study(own).reads if read.kind == arm))
        return (
            replace(briefing_plan(own), weapon=None)
            if arm == NEUTRAL_WEAPON
            else briefing_plan(own)
        )

    return [plan(arm) for arm in experiment.arms]


def _levels(arm: str) -> list[int]:
    """A read alone is tried only in the levels where it can be played."""
    return [n for n, spec in LEVELS.items() if arm not in READS or spec.kind in READS[arm].levels]


def _result(record: LevelRecord) -> Result:
    contact = next((moment.tick / TICK_RATE for moment in record.of("contact")), None)
    return Result(record.level, record.outcome == "won", record.outcome == "timeout", contact)
