"""The chronicle: a career's best moments and running counts, at a size that does not grow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce

from arena.levels.definitions import LEVELS
from arena.records.observation import Observation
from arena.terms import WeaponName
from memory.habits.highlights import best_of_career, find_moments
from memory.habits.moments import KeptMoment
from memory.observing import ObservedRun

LINES_KEPT_FOR = 12
"""Runs after which a line counts as never said."""

Counts = dict[str, int]
ByPlace = dict[str, Counts]
"""By map id, then by place id."""


@dataclass(frozen=True)
class Chronicle:
    """Every count covers the whole career."""

    runs: int = 0
    victories: int = 0
    best_level: int = 0
    """The furthest place reached in a run, whichever goal it had."""
    streak: int = 0
    """Levels won in a row, up to now."""
    weapon: WeaponName | None = None
    """The player's latest pick."""
    same_weapon: int = 0
    """How many picks in a row it has been."""
    outpicked: int = 0
    """How many picks in a row the enemy's weapon has beaten."""
    deaths_at: ByPlace = field(default_factory=dict)
    kills_at: ByPlace = field(default_factory=dict)
    """Where the player stood when they killed the enemy."""
    waits_at: ByPlace = field(default_factory=dict)
    killed_by: Counts = field(default_factory=dict)
    ambushes: Counts = field(default_factory=dict)
    """By kind of read: how often it has proved right."""
    misreads: Counts = field(default_factory=dict)
    cons: Counts = field(default_factory=dict)
    """By con: how often it has worked."""
    moments: tuple[KeptMoment, ...] = ()
    """Oldest first."""
    said: Counts = field(default_factory=dict)
    """For each line said lately, by id, the run in which it was last said."""
    played_at: datetime | None = None
    """When the latest run ended. Format 1 did not record it."""

    @property
    def deaths(self) -> int:
        return sum(self.killed_by.values())

    @property
    def kills(self) -> int:
        return sum(sum(places.values()) for places in self.kills_at.values())

    def with_run(self, run: ObservedRun, run_id: int, at: datetime | None = None) -> Chronicle:
        number = self.runs + 1
        found = find_moments(number, run_id, run, self.streak, self.victories)
        return replace(
            self.counting(run),
            runs=number,
            victories=self.victories + (run.progress.outcome == "won"),
            moments=best_of_career([*self.moments, *found]),
            said={line: last for line, last in self.said.items() if number - last < LINES_KEPT_FOR},
            played_at=at,
        )

    def counting(self, so_far: ObservedRun) -> Chronicle:
        """With its counts brought up to date, as they stand in the middle of a run."""
        reached = min(so_far.progress.won + 1, len(LEVELS)) if so_far.fights else 0
        counted = reduce(_count, so_far.fights, self)
        return replace(counted, best_level=max(self.best_level, reached))

    def having_said(self, lines: Iterable[str]) -> Chronicle:
        """Given the ids of the lines that the enemy spoke in the latest run."""
        return replace(self, said=self.said | dict.fromkeys(lines, self.runs))


def commonest(counts: ByPlace) -> list[tuple[int, str, str]]:
    """Each count with its map and place, highest first."""
    flat = [(n, map_id, place) for map_id, at in counts.items() for place, n in at.items()]
    return sorted(flat, reverse=True)


def _count(old: Chronicle, seen: Observation) -> Chronicle:
    record = seen.record

    def by_place(counts: ByPlace, places: list[str]) -> ByPlace:
        if not places:
            return counts
        return counts | {record.map_id: _added(counts.get(record.map_id, {}), places)}

    streaks = {"won": old.streak + 1, "abandoned": old.streak}
    return replace(
        old,
        streak=streaks.get(record.outcome, 0),
        weapon=record.weapon,
        same_weapon=old.same_weapon + 1 if record.weapon == old.weapon else 1,
        outpicked=old.outpicked + 1 if seen.edge == "enemy" else 0,
        deaths_at=by_place(old.deaths_at, [death.place for death in seen.of("death")]),
        kills_at=by_place(old.kills_at, [kill.place for kill in seen.kills]),
        waits_at=by_place(old.waits_at, [seen.wait.place] if seen.wait else []),
        killed_by=_added(old.killed_by, seen.notes("death")),
        ambushes=_added(old.ambushes, seen.notes("confirmed")),
        misreads=_added(old.misreads, seen.notes("misread")),
        cons=_added(old.cons, seen.notes("con")),
    )


def _added(counts: Counts, keys: Iterable[str]) -> Counts:
    return dict(Counter(counts) + Counter(keys))
