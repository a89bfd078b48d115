"""What the enemy believes, in words that a player can check."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from arena.dice import Dice, derive_seed
from arena.plan import Plan, Read
from arena.reads import READS
from arena.records.behaviour import majority, opening_lane, style_of
from arena.records.level_record import LevelRecord
from arena.rules import MISREADS_TO_RETIRE
from arena.terms import Side, Style, WeaponName
from memory.habits.profile import Profile
from memory.habits.read_detection import Run, find_reads

Status = Literal["new", "confirmed", "broken"]

ENOUGH_DODGES = 3
STYLE_NOTICED: dict[Style, str] = {
    "camp": "You dug in and waited.",
    "rush": "You pressed forward under fire.",
    "kite": "You gave ground and kept your distance.",
}


@dataclass(frozen=True)
class ReadStatus:
    read: Read
    status: Status
    title: str
    evidence: str
    counter: str
    answer: str


@dataclass(frozen=True)
class RunHabits:
    side: Side | None
    weapon: WeaponName | None
    style: Style | None
    accuracy: float
    heals: int


def read_statuses(runs: Sequence[Run]) -> list[ReadStatus]:
    """What the latest run did to the enemy's reads."""
    before = {_habit(read): read for read in find_reads(runs[:-1])[0]}
    now = {_habit(read): read for read in find_reads(runs)[0]}
    held = [_status(read, "confirmed" if habit in before else "new") for habit, read in now.items()]
    return held + [_status(read, "broken") for habit, read in before.items() if habit not in now]


def run_reads(records: Sequence[LevelRecord], plans: Sequence[Plan]) -> list[ReadStatus]:
    """How the reads that the enemy brought to a run fared. One never put to the test is new."""
    reads = {read.kind: read for plan in plans for read in plan.reads}
    right = [moment.note for record in records for moment in record.of("confirmed")]
    wrong = [moment.note for record in records for moment in record.of("misread")]

    def fate(kind: str) -> Status:
        if kind in wrong and wrong.count(kind) >= min(right.count(kind), MISREADS_TO_RETIRE):
            return "broken"
        return "confirmed" if kind in right else "new"

    return [_status(read, fate(kind)) for kind, read in reads.items() if kind in READS]


def noticed(record: LevelRecord) -> list[str]:
    """What the enemy takes from one attempt."""
    lines = []
    if lane := opening_lane(record):
        lines.append(f"You opened by the {lane} lane with the {record.weapon}.")
    if style := style_of(record):
        lines.append(STYLE_NOTICED[style])
    dodges = [moment.note for moment in record.of("dodge")]
    if len(dodges) >= ENOUGH_DODGES and (dodge := majority(dodges)):
        lines.append(f"You dodged {dodge} {dodges.count(dodge)} times out of {len(dodges)}.")
    if heals := record.of("heal"):
        lines.append(f"You reached for a medkit at {heals[0].amount} HP.")
    if record.shots:
        lines.append(f"You landed {record.hits} of {record.shots} shots.")
    return lines or ["You gave nothing away."]


def taunt(profile: Profile, seed: int) -> str:
    """One line that quotes something true: a read if there is one, or else a basic habit."""
    lines = [READS[read.kind].taunt(read) for read in profile.reads]
    if not lines:
        if (weapon := profile.weapon) and weapon.count > 1:
            lines.append(
                f"The {weapon.value}, {weapon.count} times in {weapon.total}. I can count."
            )
        elif weapon:
            lines.append(f"The {weapon.value}. I have an answer to that.")
        if (side := profile.side) and side.count > 1:
            lines.append(f"The {side.value} lane, {side.count} times in {side.total}. Keep it up.")
        if profile.shots:
            lines.append(
                f"{profile.hits} of your {profile.shots} shots have landed. I felt each one."
            )
    return Dice(derive_seed(seed, "taunt")).pick(lines or ["I don't know you. Yet."])


def habits_over_time(runs: Sequence[Run]) -> list[RunHabits]:
    return [
        RunHabits(
            side=majority(filter(None, map(opening_lane, run))),
            weapon=majority(record.weapon for record in run),
            style=majority(filter(None, map(style_of, run))),
            accuracy=sum(r.hits for r in run) / max(sum(r.shots for r in run), 1),
            heals=sum(record.heals for record in run),
        )
        for run in runs
    ]


def _habit(read: Read) -> tuple[str, str | None, str]:
    """A place or an HP level may drift a little and still be the same habit."""
    return read.kind, read.map_id, read.value if read.value.isalpha() else ""


def _status(read: Read, status: Status) -> ReadStatus:
    spec = READS[read.kind]
    return ReadStatus(read, status, spec.title, spec.evidence(read), spec.counter, spec.answer)
