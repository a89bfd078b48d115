"""A trail is what the latest fights showed of one habit, a sighting for each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from arena.reads import READS
from arena.reads.spec import ReadSpec
from arena.records.circumstances import during
from arena.records.level_record import LevelRecord
from arena.terms import CIRCUMSTANCES, Circumstance
from memory.habits.guessing import Guess, Subject
from memory.habits.occasions import Occasion

SIGHTINGS_KEPT = 60
"""For each habit, so one that seldom shows is remembered from much further back."""


class Habit(NamedTuple):
    kind: str
    map_id: str | None = None
    when: Circumstance | None = None

    @property
    def key(self) -> str:
        return "/".join(part or "" for part in self)


class Sighting(NamedTuple):
    run: int
    value: str | None
    """None if the fight showed nothing, and only put the read to the test."""
    situations: tuple[str, ...]
    misreads: int
    confirmed: bool
    foreseen: bool
    """Whether the enemy had guessed this value."""


class Trail(NamedTuple):
    habit: Habit
    sightings: tuple[Sighting, ...]

    def after(self, sighting: Sighting) -> Trail:
        """Old sightings go a run at a time, so that a count can name the runs that it covers."""
        kept = (*self.sightings, sighting)
        if len(kept) > SIGHTINGS_KEPT:
            kept = tuple(one for one in kept if one.run != kept[0].run) or kept[1:]
        return Trail(self.habit, kept)


def sightings_in(
    record: LevelRecord, run: int, occasion: Occasion, guesses: Mapping[Subject, Guess]
) -> Iterator[tuple[Habit, Sighting]]:
    expected: dict[str, str] = {subject: guess.expected for subject, guess in guesses.items()}
    wrong = [moment.note for moment in record.of("misread")]
    right = {moment.note for moment in record.of("confirmed")}
    for kind, spec in READS.items():
        for when, value in _observations(spec, record):
            if value or (not when and (kind in wrong or kind in right)):
                foreseen = value == expected.get(kind, expected.get("lane"))
                yield (
                    Habit(kind, record.map_id if spec.per_map else None, when),
                    Sighting(
                        run, value, occasion.situations, wrong.count(kind), kind in right, foreseen
                    ),
                )


def _observations(
    spec: ReadSpec, record: LevelRecord
) -> Iterator[tuple[Circumstance | None, str | None]]:
    yield None, spec.observe(record)
    if spec.situational and record.moments:
        for when in CIRCUMSTANCES:
            yield when, spec.observe(during(record, when))
