"""A trail is what the latest fights showed of one habit, a footprint for each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from arena.footwork.model import Footwork
from arena.plan import Read
from arena.reads import READS
from arena.records.observation import Observation
from arena.terms import CIRCUMSTANCES, Circumstance
from memory.habits.guessing import Guess, Subject
from memory.habits.situations import ComingFight

FOOTPRINTS_KEPT = 60
"""For each habit, so one that seldom shows is remembered from much further back."""


class Habit(NamedTuple):
    kind: str
    map_id: str | None = None
    when: Circumstance | None = None

    @classmethod
    def of(cls, read: Read) -> Habit:
        """The habit that a read is about, whichever value it expects."""
        return cls(read.kind, read.map_id, read.when)

    @property
    def key(self) -> str:
        return "/".join(part or "" for part in self)


class Footprint(NamedTuple):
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
    footprints: tuple[Footprint, ...]

    def after(self, footprint: Footprint) -> Trail:
        """Old footprints go a run at a time, so that a count can name the runs that it covers."""
        kept = (*self.footprints, footprint)
        if len(kept) > FOOTPRINTS_KEPT:
            kept = tuple(one for one in kept if one.run != kept[0].run) or kept[1:]
        return Trail(self.habit, kept)


def footprints_in(
    seen: Observation,
    run: int,
    coming: ComingFight,
    guesses: Mapping[Subject, Guess],
    footwork: Footwork,
) -> Iterator[tuple[Habit, Footprint]]:
    expected: dict[str, str] = {subject: guess.expected for subject, guess in guesses.items()}
    wrong, right = seen.notes("misread"), seen.notes("confirmed")
    for kind, spec in READS.items():
        for when in (None, *CIRCUMSTANCES) if spec.situational else (None,):
            value = spec.judge(seen.during(when) if when else seen, footwork)
            if value or (not when and (kind in wrong or kind in right)):
                foreseen = value == expected.get(kind, expected.get("lane"))
                yield (
                    Habit(kind, seen.record.map_id if spec.per_map else None, when),
                    Footprint(
                        run, value, coming.situations, wrong.count(kind), kind in right, foreseen
                    ),
                )
