"""What the enemy believes, in words that a player can check."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from arena.maps import map_name
from arena.plan import Read
from arena.reads import READS
from memory.habits.guessing import OPTIONS
from memory.habits.profile import Profile
from memory.habits.read_detection import SEALED, Finding, findings_along, findings_in
from memory.habits.trails import Habit
from memory.telling.theories import SITUATIONS

ReadState = Literal["new", "back", "confirmed", "broken"]

LATELY = 6
"""A read is back, and not new, if it was held within this many runs."""


@dataclass(frozen=True)
class ReadStatus:
    read: Read
    status: ReadState
    title: str
    evidence: str
    counter: str
    answer: str


def statuses_of(profile: Profile) -> list[ReadStatus]:
    """Every read that it holds, then those that it held or tested until the latest run."""
    earlier = findings_in(profile.career, until=profile.runs - 1)
    before = {identity_of(one): one for one in earlier if one.held}
    now = {identity_of(one): one for one in profile.held}
    # A read can be earned and lost within one run.
    lost = {identity_of(one): one for one in profile.findings if one.retired}
    for one in earlier:
        if one.retired:
            lost.pop(identity_of(one), None)
    # A read that has only moved, to another lane or map, is not shown as broken beside itself.
    held = {one.read.kind for one in now.values()}
    broken = {one.read.kind: one for one in (lost | before).values() if one.read.kind not in held}
    retired = {one.read.kind for one in profile.findings if one.retired}

    def ended(kind: str) -> str:
        if kind in retired:
            return f"You fooled it twice, so it gave this up in run {profile.runs}."
        return f"After run {profile.runs}, too few of your fights fit this."

    def standing(one: Finding) -> ReadStatus:
        evidence = evidence_for(one)
        if profile.career.has_dropped(one.read.kind):
            evidence += " It is not betting on this for now."
        if identity_of(one) in before:
            return _status(one.read, "confirmed", evidence)
        return _status(one.read, "back" if held_lately(one, profile) else "new", evidence)

    return [
        *map(standing, now.values()),
        *(_status(one.read, "broken", ended(kind)) for kind, one in broken.items()),
    ]


def status_of(read: Read, statuses: Sequence[ReadStatus]) -> ReadStatus | None:
    """A plan's read that waits where a call says has another value than the habit that is shown."""
    alike = (status for status in statuses if Habit.of(status.read) == Habit.of(read))
    return next((one for one in alike if read.kind in OPTIONS or one.read == read), None)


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


def identity_of(finding: Finding) -> tuple[object, ...]:
    """A place or an HP level may drift a little and still be the same habit."""
    read = finding.read
    value = read.value if read.value.isalpha() else ""
    return Habit.of(read), finding.after, value


def held_lately(finding: Finding, profile: Profile) -> bool:
    """At any time before the latest run. A retired read was held once."""
    runs = range(profile.runs - LATELY, profile.runs)
    return any(
        one.certainty == 1 and identity_of(one) == identity_of(finding)
        for one in findings_along(profile.career, finding.read.kind, runs)
    )


def _status(read: Read, status: ReadState, evidence: str) -> ReadStatus:
    spec = READS[read.kind]
    return ReadStatus(read, status, spec.title, evidence, spec.counter, spec.answer)
