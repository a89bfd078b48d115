"""What happened between the two in an attempt, and at which of the map's named places."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from arena.maps import MAPS
from arena.records.level_record import OWN, TRACK_EVERY, LevelRecord
from arena.rulebook import rules_of
from arena.rules import HEAL_HP, seconds
from arena.terms import Con

IncidentKind = Literal[
    "read",
    "confirmed",
    "misread",
    "ambush",
    "con",
    "seen_through",
    "phase",
    "kill",
    "death",
    "task",
    "exit",
]
NOTABLE: dict[str, IncidentKind] = {kind: kind for kind in get_args(IncidentKind)}
SPRUNG_WITHIN = seconds(10)
"""A death this soon after an ambush, or after a read proved right, is put down to it."""
FIRST_RULES_CONS: dict[str, Con] = {
    "exit": "flank",
    "terminal": "flank",
    "camp": "flank",
    "lane": "flank",
    "heal": "fake_heal",
    "reload": "fake_reload",
    "dodge": "reverse_dodge",
    "chase": "hang_back",
}
"""Rules 1 recorded no cons, but each of its misreads implies one."""


@dataclass(frozen=True)
class Incident:
    """A notable moment of a record. `MomentKind` says what its note and amount mean."""

    tick: int
    kind: IncidentKind
    place: str
    """The id of the named place where the player stood."""
    note: str
    amount: int


def incidents_in(record: LevelRecord) -> tuple[Incident, ...]:
    """In order of time. They include the cons that a record of rules 1 only implies."""
    moments = [moment for moment in record.moments if moment.kind in NOTABLE]
    if not rules_of(record.rules).knows_cons:
        misreads = (one for one in record.of("misread") if one.note in FIRST_RULES_CONS)
        moments += [one._replace(kind="con", note=FIRST_RULES_CONS[one.note]) for one in misreads]
    return tuple(
        Incident(tick, NOTABLE[kind], place_id(record.map_id, x, y), note, amount)
        for tick, kind, x, y, note, amount, _ in sorted(moments, key=lambda moment: moment.tick)
    )


def trap_among(incidents: Sequence[Incident]) -> Incident | None:
    """The ambush or the read that caught the player just before they died, if one did."""
    caught = [
        trap
        for death in incidents
        if death.kind == "death" and not is_own_goal(death.note)
        for trap in incidents
        if trap.kind in ("ambush", "confirmed") and 0 <= death.tick - trap.tick <= SPRUNG_WITHIN
    ]
    return caught[-1] if caught else None


def is_own_goal(cause: str) -> bool:
    """Whether whoever died was killed by their own grenade, mine or barrel."""
    return cause.startswith(OWN)


def fall_in(record: LevelRecord) -> int:
    """A tick shortly before the player's health reached its lowest, which no record times."""
    low = record.lowest_hp
    still_low = (
        moment.tick
        for moment in record.moments
        if (moment.kind, moment.amount) in (("heal", low), ("healed", low + HEAL_HP))
    )
    by = next(still_low, record.ticks)
    wounds = [moment.tick for moment in record.of("hurt") if moment.tick <= by]
    return wounds[-1] if wounds else next((moment.tick for moment in record.of("contact")), 0)


def last_place(record: LevelRecord) -> str:
    """Where the player was when the attempt ended."""
    if record.moments and record.moments[-1].tick >= (len(record.track) - 1) * TRACK_EVERY:
        return place_id(record.map_id, record.moments[-1].x, record.moments[-1].y)
    return place_id(record.map_id, *record.track[-1]) if record.track else ""


def place_id(map_id: str, x: float, y: float) -> str:
    """Old records may name a map that the game no longer has, and so no place."""
    return MAPS[map_id].place_at(x, y).id if map_id in MAPS else ""
