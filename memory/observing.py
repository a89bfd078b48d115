"""Step 1, observe: a run's records, each judged once by `arena.records.observation`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from functools import reduce
from itertools import accumulate
from operator import add

from arena.play.run import RUN, Progress
from arena.records.level_record import LevelRecord
from arena.records.medkits import medkits_used
from arena.records.observation import Observation, observe, was_traded


@dataclass(frozen=True)
class Totals:
    shots: int = 0
    hits: int = 0
    kills: int = 0
    deaths: int = 0
    heals: int = 0
    tasks: int = 0
    trades: int = 0
    """Those of the deaths that came in the tick that won a level."""

    @classmethod
    def of(cls, records: Iterable[LevelRecord]) -> Totals:
        each = (
            cls(r.shots, r.hits, r.kills, r.deaths, medkits_used(r), r.tasks, was_traded(r))
            for r in records
        )
        return sum(each, cls())

    def __add__(self, other: Totals) -> Totals:
        return Totals(*map(add, astuple(self), astuple(other)))

    @property
    def accuracy(self) -> float:
        return self.hits / self.shots if self.shots else 0.0


@dataclass(frozen=True)
class ObservedRun:
    """A run, or as much of one as has been played."""

    attempts: tuple[Observation, ...] = ()

    @property
    def fights(self) -> list[Observation]:
        """Only these teach the enemy anything."""
        return [seen for seen in self.attempts if seen.fought]

    @property
    def records(self) -> list[LevelRecord]:
        return [seen.record for seen in self.attempts]

    @property
    def totals(self) -> Totals:
        return Totals.of(self.records)

    @property
    def stages(self) -> list[int]:
        """Each attempt's place in the run, from 1. A record's `level` names only its goal."""
        wins = (record.outcome == "won" for record in self.records)
        return list(accumulate(wins, initial=1))[:-1]

    @property
    def progress(self) -> Progress:
        """Where these attempts leave the run. Leaving a level costs no life."""
        outcomes = (record.outcome for record in self.records if record.outcome != "abandoned")
        return reduce(Progress.after, outcomes, RUN.start)


def observe_run(records: Iterable[LevelRecord]) -> ObservedRun:
    return ObservedRun(tuple(map(observe, records)))
