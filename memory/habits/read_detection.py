"""Deciding which habits have enough evidence behind them to be played as reads."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import comb, inf, log

from arena.maps import MAPS
from arena.plan import Read
from arena.reads import READS
from arena.reads.spec import NOT_THIS_TIME, ReadSpec
from arena.rules import MISREADS_TO_RETIRE
from memory.habits.career import Career
from memory.habits.guessing import OPTIONS
from memory.habits.leanings import FADE
from memory.habits.situations import AFTERMATHS, Aftermath
from memory.habits.trails import Footprint, Habit, Trail

FEWEST_FOOTPRINTS, MOST_FOOTPRINTS = 5, 20
PER_EXCEPTION = 3
"""A misread is costly, so each exception to a habit calls for this many more that agree."""
LUCK = 0.005
"""A count is evidence only if luck would give it to that one value less often than this."""
SHORT_TRAIL, LONG_TRAIL = 12, 25
EITHER_OR_LUCK = 0.02
"""For a long trail of an either-or habit, which would otherwise take twenty runs to prove."""
SHORT_LUCK = 0.001
"""For a count of the latest runs alone, which is a second look at the same fights."""
SITUATION_LUCK = 0.0002
"""For a count in one situation, of which there are many."""
BORNE_OUT, FURTHER_LUCK = 3, 0.05
"""Once other reads have proved right in so many fights, this is a player who has habits. A long
trail of a further one then has only to beat this."""
OVER_CHANCE, STRONG = 0.2, 0.6
"""The recency-weighted share of the footprints that agree must be so far over chance, or this."""
COMEBACK = 3
"""Footprints of a habit that bring a retired read back. One will do for one of long standing."""
LONG_STANDING = 15
SEALED = ""
"""The value of a read that rests on its guesses, and not on one favourite."""


@dataclass(frozen=True)
class Finding:
    """A habit and the evidence for it."""

    read: Read
    runs: tuple[int, int]
    """The first and the last that the read's count covers."""
    certainty: float
    """From 0 to 1. At 1 the evidence is enough."""
    after: Aftermath | None = None
    retired: bool = False

    @property
    def held(self) -> bool:
        return self.certainty == 1 and not self.retired

    @property
    def situational(self) -> bool:
        read = self.read
        return bool(self.after or read.when or (read.map_id and not READS[read.kind].per_map))


def findings_in(career: Career, until: int | None = None) -> tuple[Finding, ...]:
    """By rank, a finding for each habit that has been seen, however weak, up to the run named."""
    found: list[Finding] = []
    trails = [trail for trail in career.trails.values() if trail.habit.kind in READS]
    trails.sort(key=lambda trail: (READS[trail.habit.kind].rank, trail.habit.key))
    for habit, footprints in trails:
        known = tuple(one for one in footprints if until is None or one.run <= until)
        found += _findings(Trail(habit, known), _borne_out_in(career, habit.kind))
    return _distinct(found)


def findings_along(career: Career, kind: str, runs: range) -> Iterator[Finding]:
    """What it made of one kind of habit after each fight of those runs, latest first."""
    borne_out = _borne_out_in(career, kind)
    for habit, footprints in career.trails.values():
        if habit.kind == kind:
            for known in range(len(footprints), 0, -1):
                if footprints[known - 1].run in runs:
                    yield from _distinct(_findings(Trail(habit, footprints[:known]), borne_out))


def _borne_out_in(career: Career, besides: str) -> float:
    """The run in which reads of other kinds had proved right often enough, if they have."""
    others = (footprints for habit, footprints in career.trails.values() if habit.kind != besides)
    runs = sorted(one.run for footprints in others for one in footprints if one.confirmed)
    return runs[BORNE_OUT - 1] if len(runs) >= BORNE_OUT else inf


def _distinct(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    found: list[Finding] = []
    for finding in findings:
        if not (finding.situational and any(_covers(one, finding) for one in found)):
            found.append(finding)
    return tuple(found)


def _findings(trail: Trail, borne_out: float) -> Iterator[Finding]:
    """The habit as it is in general, and then each situation in which it is beyond doubt."""
    habit, spec = trail.habit, READS[trail.habit.kind]
    seen = [one for one in trail.footprints if one.value]
    general = _weigh(habit, seen, _luck_for(habit, seen, borne_out))
    if general is None:
        return
    if general.certainty < 1 and not habit.when:
        others = [_weigh(habit, _latest(seen, spec.span), SHORT_LUCK, general.read.value)]
        if habit.kind in OPTIONS:
            guessed = [one._replace(value="yes" if one.foreseen else NOT_THIS_TIME) for one in seen]
            others += [
                replace(found, read=replace(found.read, value=SEALED))
                for stretch in (guessed, _latest(guessed, spec.span))
                if (found := _weigh(habit, stretch, SITUATION_LUCK))
            ]
        general = next((other for other in others if other and other.certainty == 1), general)
    yield _judged(general, trail)
    if habit.when or habit.map_id:
        return
    # A threshold is quoted all over the dossier, so there is only ever one.
    value = general.read.value if general.read.value.isdigit() else None
    for situation in (*AFTERMATHS, *MAPS):
        then = [one for one in seen if situation in one.situations]
        if FEWEST_FOOTPRINTS <= len(then) < len(seen):
            after = next((name for name in AFTERMATHS if name == situation), None)
            where = habit._replace(map_id=None if after else situation)
            found = _weigh(where, then, SITUATION_LUCK, value)
            if found and found.certainty == 1:
                yield _judged(replace(found, after=after), trail)


def _luck_for(habit: Habit, seen: Sequence[Footprint], borne_out: float) -> float:
    if habit.when:
        return SITUATION_LUCK
    if len(seen) >= LONG_TRAIL and seen[-1].run > borne_out:
        return FURTHER_LUCK
    values = {str(one.value) for one in seen}
    if len(seen) > SHORT_TRAIL and any(value.isdigit() for value in values):
        # The threshold is fitted to the trail, so many have been tried.
        return SHORT_LUCK
    either_or = READS[habit.kind].chance == 1 / 2 and NOT_THIS_TIME not in values
    return EITHER_OR_LUCK if either_or and len(seen) >= LONG_TRAIL else LUCK


def _covers(one: Finding, other: Finding) -> bool:
    """Whether a finding leaves nothing for a situational one to add."""
    same = one.read.kind == other.read.kind and one.read.value in (other.read.value, SEALED)
    return same and one.certainty == 1 and not one.situational


def _latest(seen: Sequence[Footprint], runs: int) -> list[Footprint]:
    latest = sorted({one.run for one in seen})[-runs:]
    return [one for one in seen if one.run in latest]


def _weigh(
    habit: Habit, seen: Sequence[Footprint], luck: float, value: str | None = None
) -> Finding | None:
    """The evidence for the value named, or else for the one that leads."""
    spec, runs = READS[habit.kind], sorted({one.run for one in seen})
    weight_of = {run: FADE**age for age, run in enumerate(reversed(runs))}
    weights: dict[str, float] = defaultdict(float)
    counts: dict[str, int] = defaultdict(int)
    # Newest first, so that a tie goes to the latest.
    for one in reversed(seen):
        weights[str(one.value)] += weight_of[one.run]
        counts[str(one.value)] += 1
    shown = [one for one in weights if one != NOT_THIS_TIME]
    if not shown:
        return None

    def support(value: str) -> float:
        return sum(weights[one] for one in shown if spec.agrees(value, one))

    value = value or max(shown, key=support)
    count = sum(counts[one] for one in shown if spec.agrees(value, one))
    strength = support(value) / sum(weights.values())
    certainty = min(
        1.0,
        count / min(FEWEST_FOOTPRINTS + PER_EXCEPTION * (len(seen) - count), MOST_FOOTPRINTS),
        max(strength - spec.chance, 0) / (_least_strength(spec) - spec.chance),
        abs(log(_by_luck(count, len(seen), spec.chance)) / log(luck)),
    )
    tally = spec.tally(value, [str(one.value) for one in seen])
    read = Read(habit.kind, value, *tally, round(strength, 2), habit.map_id, habit.when)
    return Finding(read, (runs[0], runs[-1]), certainty)


def _least_strength(spec: ReadSpec) -> float:
    return min(spec.chance + OVER_CHANCE, STRONG)


def _judged(finding: Finding, trail: Trail) -> Finding:
    """Two misreads retire a read, unless it proves right between them, until the habit is back."""
    read, spec = finding.read, READS[finding.read.kind]
    misreads = owed = 0
    for one in trail.footprints:
        misreads = misreads + one.misreads if one.misreads or not one.confirmed else 0
        if misreads >= MISREADS_TO_RETIRE:
            misreads, owed = 0, 1 if read.count >= LONG_STANDING else COMEBACK
        elif owed and one.value and one.value != NOT_THIS_TIME:
            owed -= one.foreseen if read.value == SEALED else spec.agrees(read.value, one.value)
    return replace(finding, retired=owed > 0)


@cache
def _by_luck(count: int, total: int, chance: float) -> float:
    """The probability of at least this many in so many tries."""
    return sum(
        comb(total, k) * chance**k * (1 - chance) ** (total - k) for k in range(count, total + 1)
    )
