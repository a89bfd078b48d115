"""What single attempts and runs showed, before any of it is evidence of a habit."""

from __future__ import annotations

from dataclasses import dataclass

from arena.records.counting import majority
from arena.records.observation import Observation
from arena.terms import Side, Style, WeaponName
from memory.observing import ObservedRun, Totals
from memory.telling.wording import count

STYLE_NOTICED: dict[Style, str] = {
    "camp": "You dug in and waited.",
    "rush": "You pressed forward under fire.",
    "kite": "You gave ground and kept your distance.",
}


@dataclass(frozen=True)
class RunHabits:
    side: Side | None
    weapon: WeaponName | None
    style: Style | None
    accuracy: float
    heals: int


def noticed(seen: Observation) -> tuple[str, ...]:
    """What the enemy takes from one attempt."""
    record, lines = seen.record, []
    if seen.lane:
        lines.append(f"You opened by the {seen.lane} lane with the {record.weapon}.")
    if seen.style:
        lines.append(STYLE_NOTICED[seen.style])
    if dodge := seen.reflexes.dodge:
        lines.append(f"You dodged {dodge.side} {dodge.times} times out of {dodge.out_of}.")
    if seen.healed_at is not None:
        lines.append(f"You reached for a medkit at {seen.healed_at} HP.")
    if record.shots:
        lines.append(f"You landed {record.hits} of {count(record.shots, 'shot')}.")
    return tuple(lines) or ("You gave nothing away.",)


def habits_in(run: ObservedRun) -> RunHabits:
    fights = run.fights
    totals = Totals.of(seen.record for seen in fights)
    return RunHabits(
        side=majority(seen.lane for seen in fights),
        weapon=majority(seen.record.weapon for seen in fights),
        style=majority(seen.style for seen in fights),
        accuracy=totals.accuracy,
        heals=totals.heals,
    )
