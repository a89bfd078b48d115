"""Finding a run's moments in what was observed of it, and choosing which of them to keep."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from arena.play.run import Progress
from arena.reads import READS
from arena.records.incidents import Incident, fall_in
from arena.records.movement import Wait
from arena.records.observation import Observation
from arena.rules import seconds
from memory.habits.moments import Happening, KeptMoment
from memory.observing import ObservedRun

KEPT_FROM_A_RUN = 4
KEPT_FROM_A_CAREER = 40

BRINK = 12
"""A level won from this much health, or less, is a comeback."""
STREAK = 6
LYING_IN_WAIT = seconds(8)
"""A shorter stop shows where the player camps, but is nothing to watch."""
AIMING = {kind for kind, spec in READS.items() if spec.aims}
"""These reads prove right in the middle of an open fight, which is no ambush."""

WEIGHTS: dict[Happening, int] = {
    "first_win": 100,
    "con": 70,
    "win": 65,
    "ambush": 60,
    "streak": 55,
    "comeback": 50,
    "quit": 50,
    "flawless": 45,
    "wait": 35,
    "escape": 35,
    "death": 30,
    "timeout": 30,
    "kill": 25,
    "breach": 15,
    "left": 5,
}
PER_LEVEL = 2
"""What is added to a moment's weight for each level that the run had reached."""
SAME_AGAIN = 20
"""What a moment loses for each one of its kind that has been kept before it."""
RUNS_PER_POINT = 2
"""How fast an old moment gives way to a new one."""


@dataclass(frozen=True)
class _Attempt:
    run: int
    run_id: int
    number: int
    stage: int
    seen: Observation

    def moment(
        self, kind: Happening, at: Incident | Wait | None, note: str = "", amount: int = 0
    ) -> KeptMoment:
        """With no `at`, it is where and when the attempt ended."""
        record = self.seen.record
        place, tick = (at.place, at.tick) if at else (self.seen.last_place, record.ticks)
        return KeptMoment(
            kind=kind,
            run=self.run,
            run_id=self.run_id,
            attempt=self.number,
            level=record.level,
            map_id=record.map_id,
            tick=tick,
            place=place,
            note=note,
            amount=amount,
            weight=WEIGHTS[kind] + PER_LEVEL * self.stage,
        )


def find_moments(
    number: int, run_id: int, run: ObservedRun, streak: int = 0, victories: int = 0
) -> list[KeptMoment]:
    """The best few, in order. `streak` and `victories` are as they stood before the run."""
    each = zip(count(1), run.stages, run.attempts)
    attempts = [_Attempt(number, run_id, *attempt) for attempt in each]
    if not attempts:
        return []
    found = [moment for attempt in attempts for moment in _within(attempt)]
    found += [*_streak(attempts, streak), *_ending(attempts[-1], run.progress, victories)]
    # Of those that would be told in the same words, the last stands for all.
    unlike = {(one.kind, one.level, one.place, one.note, one.amount): one for one in found}
    return _varied(list(unlike.values()), KEPT_FROM_A_RUN)


def best_of_career(moments: Sequence[KeptMoment]) -> tuple[KeptMoment, ...]:
    """The newest run's moments, and as many of the best earlier ones as there is room for."""
    newest = max((moment.run for moment in moments), default=0)
    latest = [moment for moment in moments if moment.run == newest]
    earlier = [moment for moment in moments if moment.run != newest]
    return (*_varied(earlier, KEPT_FROM_A_CAREER - len(latest)), *latest)


def _within(attempt: _Attempt) -> Iterator[KeptMoment]:
    seen, record = attempt.seen, attempt.seen.record
    for death in () if seen.traded else seen.of("death"):
        if seen.trap and seen.trap.note not in AIMING:
            yield attempt.moment("ambush", seen.trap, seen.trap.note)
        else:
            yield attempt.moment("death", death, death.note)
    for kill in seen.of("kill"):
        final = record.outcome == "won" and kill.tick == record.ticks
        untouched = final and not record.damage_taken and kill in seen.kills
        yield attempt.moment("flawless" if untouched else "kill", kill, kill.note or record.weapon)
    for con in seen.of("con"):
        yield attempt.moment("con", con, con.note)
    if seen.wait and seen.wait.ticks >= LYING_IN_WAIT:
        yield attempt.moment("wait", seen.wait)
    if record.outcome == "timeout":
        yield attempt.moment("timeout", None)
    if record.outcome != "won":
        return
    if 0 < record.lowest_hp <= BRINK:
        comeback = attempt.moment("comeback", None, amount=record.lowest_hp)
        yield replace(comeback, began=fall_in(record))
    if seen.of("exit"):
        yield attempt.moment("escape", None)
    elif (tasks := seen.of("task")) and tasks[-1].tick == record.ticks:
        yield attempt.moment("breach", tasks[-1])


def _streak(attempts: Sequence[_Attempt], streak: int) -> Iterator[KeptMoment]:
    longest: tuple[int, _Attempt] | None = None
    for attempt in attempts:
        if attempt.seen.record.outcome == "won":
            streak += 1
            if streak >= STREAK:
                longest = streak, attempt
        elif attempt.seen.record.outcome != "abandoned":
            streak = 0
    if longest:
        yield longest[1].moment("streak", None, amount=longest[0])


def _ending(last: _Attempt, progress: Progress, victories: int) -> Iterator[KeptMoment]:
    record = last.seen.record
    if progress.outcome == "won":
        yield last.moment("win" if victories else "first_win", None, amount=progress.lives)
    elif progress.outcome is None:
        behind = record.outcome == "abandoned" and record.damage_taken > record.damage_dealt
        losing = behind or record.outcome in ("died", "timeout")
        yield last.moment("quit" if losing else "left", None)


def _varied(moments: Sequence[KeptMoment], most: int) -> list[KeptMoment]:
    """The weightiest, in order of time, with no two of one instant and few of one kind."""
    kinds: Counter[Happening] = Counter()
    worth: dict[tuple[int, int, int], tuple[int, KeptMoment]] = {}
    for moment in sorted(moments, key=lambda moment: (_worth(moment), moment.when), reverse=True):
        if moment.when not in worth:
            worth[moment.when] = _worth(moment) - SAME_AGAIN * kinds[moment.kind], moment
            kinds[moment.kind] += 1
    best = sorted(worth.values(), key=lambda pair: -pair[0])[:most]
    return sorted((moment for _, moment in best), key=lambda moment: moment.when)


def _worth(moment: KeptMoment) -> int:
    # The first win happens once, so it is kept however long the career grows.
    return moment.weight + moment.run // RUNS_PER_POINT + 10**6 * (moment.kind == "first_win")
