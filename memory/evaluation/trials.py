"""Playing the same seeds against several memories."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from arena.dice import derive_seed
from arena.levels.definitions import LEVELS
from arena.personas import Persona
from arena.plan import STRANGER, Plan
from arena.play.entrants import Entrant
from arena.play.headless import play_level
from arena.reads import READS
from arena.records.observation import Observation, observe
from arena.rules import TICK_RATE
from arena.technique import Technique
from arena.terms import Difficulty
from memory.evaluation.histories import (
    Past,
    drawn_persona,
    live_through,
    map_of,
    opposite,
    plan_for,
)
from memory.habits.career import Career
from memory.habits.profile import profile_of
from memory.strategy.rehearsal import DEFAULT_SECONDS

MOST_HISTORIES = 20
MAIN_ARMS = ("blank", "own", "other")
NEUTRAL_WEAPON = "neutral_weapon"

Planner = Callable[[Career, int, Sequence[Observation]], Plan]
"""From the career, the next level and the tour so far."""


def _without_footwork(plan: Plan) -> Plan:
    return replace(plan, reads=tuple(read for read in plan.reads if read.kind != "footwork"))


def _without_rehearsal(plan: Plan) -> Plan:
    return replace(plan, technique=Technique())


HANDICAPS: dict[str, Callable[[Plan], Plan]] = {
    NEUTRAL_WEAPON: lambda plan: replace(plan, weapon=None),
    "no_footwork": _without_footwork,
    "no_rehearsal": _without_rehearsal,
    "neither": lambda plan: _without_footwork(_without_rehearsal(plan)),
}
"""The arms that have the entrant's own memory, with a part of each plan taken away."""


@dataclass(frozen=True)
class Experiment:
    """Arms are the main ones, `HANDICAPS`, or a read's kind: a stranger with that read alone."""

    entrant: Entrant
    seeds: int
    first_seed: int = 0
    arms: tuple[str, ...] = MAIN_ARMS
    remembered_runs: int = 2
    difficulty: Difficulty = "normal"
    other: Entrant | None = None
    """Whom the enemy of the `other` arm remembers."""
    rehearsal: float = DEFAULT_SECONDS
    most_histories: int = MOST_HISTORIES
    perks: tuple[str, ...] = ()
    """Carried in the levels that are measured, and not in the runs that are remembered."""

    @property
    def histories(self) -> int:
        return min(self.seeds, self.most_histories)

    def other_in(self, history: int) -> Entrant:
        """A bot declares no habits that could be reversed, so by default they are drawn."""
        if self.other:
            return self.other
        if isinstance(self.entrant, Persona):
            return opposite(self.entrant, history)
        return drawn_persona(derive_seed(self.first_seed, "other", history), loyalty=1.0)


class Sample(NamedTuple):
    """How much a study plays."""

    seeds: int
    first_seed: int = 0
    rehearsal: float = DEFAULT_SECONDS

    @property
    def range(self) -> range:
        return range(self.first_seed, self.first_seed + self.seeds)


class LevelResult(NamedTuple):
    level: int
    won: bool
    timed_out: bool
    first_contact: float | None


@dataclass(frozen=True)
class Cluster:
    """What one arm made of the seeds that share one history."""

    arm: str
    reads: tuple[str, ...]
    results: list[LevelResult]


@dataclass(frozen=True)
class TriedHistory:
    """One history, and what each arm made of its seeds."""

    past: Past
    tours: LevelTours = field(compare=False)
    clusters: list[Cluster]


def run_history(experiment: Experiment, history: int) -> TriedHistory:
    seed, map_id = derive_seed(experiment.first_seed, "history", history), map_of(history)

    def lived(entrant: Entrant, seed: int) -> Past:
        runs, difficulty = experiment.remembered_runs, experiment.difficulty
        return live_through(entrant, runs, map_id, seed, difficulty, experiment.rehearsal)

    def remembered(arm: str) -> Career:
        if arm == "other":
            return lived(experiment.other_in(history), derive_seed(seed, "other")).careers[-1]
        return past.careers[-1]

    past, first = lived(experiment.entrant, seed), experiment.first_seed
    seeds = range(first + history, first + experiment.seeds, experiment.histories)
    tours = LevelTours(
        experiment.entrant, map_id, seeds, past.careers[-1], experiment.difficulty, experiment.perks
    )
    return TriedHistory(
        past, tours, [tours.against(arm, remembered(arm)) for arm in experiment.arms]
    )


@dataclass(frozen=True)
class LevelTours:
    """For each seed, an entrant plays every level once and in order, whether it wins or not."""

    entrant: Entrant
    map_id: str
    seeds: Sequence[int]
    past: Career
    """The entrant's own, which sets a persona's place in its lists whatever the enemy remembers."""
    difficulty: Difficulty = "normal"
    perks: tuple[str, ...] = ()
    learns: bool = True
    """Whether each level's plan takes in the levels before it."""

    def against(self, arm: str, remembered: Career, planner: Planner | None = None) -> Cluster:
        planner = planner or (lambda career, level, _: _plan(arm, career, level, self.map_id))
        found = () if arm == "blank" else profile_of(remembered).held
        reads = [finding.read.kind for finding in found]
        return Cluster(
            arm,
            tuple(kind for kind in reads if arm not in READS or kind == arm),
            [
                result
                for seed in self.seeds
                for result in self._tour(arm, remembered, seed, planner)
            ],
        )

    def _tour(self, arm: str, career: Career, seed: int, planner: Planner) -> Iterator[LevelResult]:
        # A bluffer bluffs in every arm, however few runs the enemy remembers.
        bluff_after = self.entrant.bluff_after if isinstance(self.entrant, Persona) else None
        runs = max(self.past.runs, bluff_after or 0)
        so_far: list[Observation] = []
        for played, level in enumerate(_levels(arm), self.past.fights):
            plan = planner(career, level, so_far)
            level_seed = derive_seed(seed, level)
            record = play_level(
                self.entrant,
                plan,
                self.map_id,
                level,
                level_seed,
                runs,
                self.difficulty,
                played,
                perks=self.perks,
            )
            so_far.append(seen := observe(record))
            yield _result(seen)
            if self.learns and arm != "blank" and arm not in READS:
                career = career.with_attempts([seen])


def _plan(arm: str, career: Career, level: int, map_id: str) -> Plan:
    if arm == "blank":
        return STRANGER
    if arm in READS:
        profile = profile_of(career)
        reads = tuple(read for read in profile.reads if read.kind == arm)
        return Plan(reads=reads, footwork=profile.footwork)
    plan = plan_for(career, level, map_id)
    return HANDICAPS[arm](plan) if arm in HANDICAPS else plan


def _levels(arm: str) -> list[int]:
    """A read alone is tried only in the levels where it can be played."""
    return [n for n, spec in LEVELS.items() if arm not in READS or spec.kind in READS[arm].levels]


def _result(seen: Observation) -> LevelResult:
    record, contact = seen.record, seen.first_contact and seen.first_contact / TICK_RATE
    return LevelResult(record.level, record.outcome == "won", record.outcome == "timeout", contact)
