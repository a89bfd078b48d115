"""What the enemy believes, in words that a player can check."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from arena.dice import Dice, derive_seed
from arena.maps import map_name
from arena.plan import Plan, Read
from arena.reads import READS
from arena.records.behaviour import is_fight, majority, opening_lane, style_of
from arena.records.level_record import LevelRecord
from arena.rules import MISREADS_TO_RETIRE
from arena.terms import Side, Style, WeaponName
from memory.habits.profile import Profile, study
from memory.habits.read_detection import SEALED, Finding, Run, findings_in
from memory.telling.theories import SITUATIONS
from memory.telling.wording import count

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
    return statuses_of(study(runs))


def statuses_of(profile: Profile) -> list[ReadStatus]:
    """Every read that it holds, then those that it held or tested until the latest run."""
    earlier = findings_in(profile.career, until=profile.runs - 1)
    before = {habit_of(one): one for one in earlier if one.held}
    now = {habit_of(one): one for one in profile.findings if one.held}
    # A read can be earned and lost within one run.
    lost = {habit_of(one): one for one in profile.findings if one.retired}
    for one in earlier:
        if one.retired:
            lost.pop(habit_of(one), None)
    kinds = {one.read.kind for one in (*before.values(), *now.values())}
    lost = before | {habit: one for habit, one in lost.items() if one.read.kind not in kinds}
    broken = f"It stopped trusting this in run {profile.runs}."
    return [
        *(
            _status(one.read, "confirmed" if habit in before else "new", evidence_for(one))
            for habit, one in now.items()
        ),
        *(
            _status(one.read, "broken", broken)
            for habit, one in lost.items()
            if habit not in now and not any(_succeeds(new, one) for new in now.values())
        ),
    ]


def evidence_for(finding: Finding) -> str:
    """The count behind a habit, with the situation and the runs that it covers."""
    read, (first, last) = finding.read, finding.runs
    if read.value == SEALED:
        counted = f"It guessed your way in {read.count} of {read.total} fights"
    else:
        counted = READS[read.kind].evidence(read).removesuffix(".")
    if finding.after:
        counted = f"{SITUATIONS[finding.after]}: {counted[0].lower()}{counted[1:]}"
    elif read.map_id and not READS[read.kind].per_map:
        counted = f"In the {map_name(read.map_id)}: {counted[0].lower()}{counted[1:]}"
    return f"{counted} ({f'run {last}' if first == last else f'runs {first} to {last}'})."


def run_reads(records: Sequence[LevelRecord], plans: Sequence[Plan]) -> list[ReadStatus]:
    """How the reads that the enemy brought to a run fared. One never put to the test is new."""
    reads = {read.kind: read for plan in plans for read in plan.reads}
    right = [moment.note for record in records for moment in record.of("confirmed")]
    wrong = [moment.note for record in records for moment in record.of("misread")]

    def fate(kind: str) -> Status:
        if kind in wrong and wrong.count(kind) >= min(right.count(kind), MISREADS_TO_RETIRE):
            return "broken"
        return "confirmed" if kind in right else "new"

    return [
        _status(read, fate(kind), READS[kind].evidence(read))
        for kind, read in reads.items()
        if kind in READS
    ]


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
        lines.append(f"You landed {record.hits} of {count(record.shots, 'shot')}.")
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
            lines.append(f"You have landed {profile.hits} in {profile.shots}. I keep count.")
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
        for run in ([record for record in run if is_fight(record)] for run in runs)
    ]


def habit_of(finding: Finding) -> tuple[object, ...]:
    """A place or an HP level may drift a little and still be the same habit."""
    read = finding.read
    value = read.value if read.value.isalpha() else ""
    return read.kind, read.map_id, read.when, finding.after, value


def _succeeds(new: Finding, old: Finding) -> bool:
    """Whether a read is no longer listed only because a wider one has taken its place."""
    values = {new.read.value, old.read.value}
    wider = (old.situational and len(values) == 1) or SEALED in values
    return new.read.kind == old.read.kind and wider


def _status(read: Read, status: Status, evidence: str) -> ReadStatus:
    spec = READS[read.kind]
    return ReadStatus(read, status, spec.title, evidence, spec.counter, spec.answer)
