"""What a single run showed, before any of it is evidence of a habit."""

from __future__ import annotations

from dataclasses import dataclass

from arena.records.counting import most_of
from arena.terms import Side, Style, WeaponName
from memory.observing import ObservedRun, Totals


@dataclass(frozen=True)
class RunHabits:
    side: Side | None
    weapon: WeaponName | None
    style: Style | None
    accuracy: float
    heals: int


def habits_in(run: ObservedRun) -> RunHabits:
    fights = run.fights
    totals = Totals.of(seen.record for seen in fights)
    return RunHabits(
        side=most_of(seen.lane for seen in fights),
        weapon=most_of(seen.record.weapon for seen in fights),
        style=most_of(seen.style for seen in fights),
        accuracy=totals.accuracy,
        heals=totals.heals,
    )
