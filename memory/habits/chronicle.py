"""The chronicle: a career's best moments and running counts, at a size that does not grow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce

from arena.levels.definitions import LEVELS
from arena.records.behaviour import is_fight
from arena.records.cons import cons_of
from arena.records.level_record import LevelRecord
from arena.terms import WeaponName
from arena.weapons import counter_to
from memory.habits.highlights import best_of_career, find_moments, progress_of
from memory.habits.moments import KeptMoment
from memory.habits.places import place_of, waiting_place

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
    """The highest level reached."""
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
    """Where the player stood when the enemy fell."""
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


def chronicle_after(
    chronicle: Chronicle,
    run_id: int,
    records: Sequence[LevelRecord],
    at: datetime | None = None,
    said: Iterable[str] = (),
) -> Chronicle:
    """With one more run, given every attempt of it in order and the ids of the lines said."""
    run = chronicle.runs + 1
    found = find_moments(run, run_id, records, chronicle.streak, chronicle.victories)
    lately = {line: last for line, last in chronicle.said.items() if run - last < LINES_KEPT_FOR}
    return replace(
        counting(chronicle, records),
        runs=run,
        victories=chronicle.victories + (progress_of(records).outcome == "won"),
        moments=best_of_career([*chronicle.moments, *found]),
        said=lately | dict.fromkeys(said, run),
        played_at=at,
    )


def counting(chronicle: Chronicle, records: Iterable[LevelRecord]) -> Chronicle:
    """With its counts brought up to date, as they stand in the middle of a run."""
    return reduce(_count, filter(is_fight, records), chronicle)


def _count(old: Chronicle, record: LevelRecord) -> Chronicle:
    def by_place(counts: ByPlace, places: list[str]) -> ByPlace:
        if not places:
            return counts
        return counts | {record.map_id: _added(counts.get(record.map_id, {}), places)}

    deaths, waited = record.of("death"), waiting_place(record)
    streaks = {"won": old.streak + 1, "abandoned": old.streak}
    return replace(
        old,
        best_level=max(old.best_level, min(record.level + (record.outcome == "won"), len(LEVELS))),
        streak=streaks.get(record.outcome, 0),
        weapon=record.weapon,
        same_weapon=old.same_weapon + 1 if record.weapon == old.weapon else 1,
        outpicked=old.outpicked + 1 if record.enemy_weapon == counter_to(record.weapon) else 0,
        deaths_at=by_place(old.deaths_at, [place_of(record, death) for death in deaths]),
        kills_at=by_place(old.kills_at, [place_of(record, kill) for kill in record.of("kill")]),
        waits_at=by_place(old.waits_at, [waited[0]] if waited else []),
        killed_by=_added(old.killed_by, [death.note for death in deaths]),
        ambushes=_added(old.ambushes, [event.note for event in record.of("confirmed")]),
        misreads=_added(old.misreads, [event.note for event in record.of("misread")]),
        cons=_added(old.cons, [event.note for event in cons_of(record)]),
    )


def _added(counts: Counts, keys: Iterable[str]) -> Counts:
    return dict(Counter(counts) + Counter(keys))
