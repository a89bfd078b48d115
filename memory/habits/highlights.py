"""Finding a run's moments in its level records, and choosing which of them to keep."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from arena.play.run import RUN, Progress
from arena.records.cons import cons_of
from arena.records.level_record import LevelRecord, Moment
from arena.rules import seconds
from memory.habits.moments import KeptMoment, Kind
from memory.habits.places import last_place, place_of, waiting_place

KEPT_FROM_A_RUN = 4
KEPT_FROM_A_CAREER = 40

SPRUNG_WITHIN = seconds(10)
"""A death this soon after an ambush, or after a read proved right, is put down to it."""
BRINK = 12
"""A level won from this much health, or less, is a comeback."""
STREAK = 6

WEIGHTS: dict[Kind, int] = {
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
    record: LevelRecord

    def moment(
        self, kind: Kind, at: Moment | tuple[str, int] | None, note: str = "", amount: int = 0
    ) -> KeptMoment:
        """At an event, at a place and tick, or else where and when the attempt ended."""
        record = self.record
        if isinstance(at, Moment):
            at = place_of(record, at), at.tick
        place, tick = at or (last_place(record), record.ticks)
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
            weight=WEIGHTS[kind] + PER_LEVEL * record.level,
        )


def progress_of(records: Iterable[LevelRecord]) -> Progress:
    """Where these attempts leave a run. Leaving a level costs no life."""
    outcomes = (record.outcome for record in records if record.outcome != "abandoned")
    return reduce(Progress.after, outcomes, RUN.start)


def sprung(record: LevelRecord, death: Moment) -> Moment | None:
    """The ambush or the read that caught the player just before a death, if one did."""
    caught = [
        event
        for event in record.moments
        if event.kind in ("ambush", "confirmed") and 0 <= death.tick - event.tick <= SPRUNG_WITHIN
    ]
    return caught[-1] if caught and not is_own_goal(death.note) else None


def is_own_goal(cause: str) -> bool:
    """Whether whoever died was killed by their own grenade or mine."""
    return cause.startswith("own ")


def find_moments(
    run: int, run_id: int, records: Sequence[LevelRecord], streak: int = 0, victories: int = 0
) -> list[KeptMoment]:
    """The best few, in order. `streak` and `victories` are as they stood before the run."""
    attempts = [_Attempt(run, run_id, number, record) for number, record in enumerate(records, 1)]
    if not attempts:
        return []
    found = [moment for attempt in attempts for moment in _within(attempt)]
    found += [*_streak(attempts, streak), *_ending(attempts, victories)]
    return _varied(found, KEPT_FROM_A_RUN)


def best_of_career(moments: Sequence[KeptMoment]) -> tuple[KeptMoment, ...]:
    """The newest run's moments, and as many of the best earlier ones as there is room for."""
    newest = max((moment.run for moment in moments), default=0)
    latest = [moment for moment in moments if moment.run == newest]
    earlier = [moment for moment in moments if moment.run != newest]
    return (*_varied(earlier, KEPT_FROM_A_CAREER - len(latest)), *latest)


def _within(attempt: _Attempt) -> Iterator[KeptMoment]:
    record = attempt.record
    for death in record.of("death"):
        if caught := sprung(record, death):
            yield attempt.moment("ambush", caught, caught.note)
        else:
            yield attempt.moment("death", death, death.note)
    for kill in record.of("kill"):
        final = record.outcome == "won" and kill.tick == record.ticks
        untouched = final and not record.damage_taken and not is_own_goal(kill.note)
        yield attempt.moment("flawless" if untouched else "kill", kill, kill.note or record.weapon)
    for con in cons_of(record):
        yield attempt.moment("con", con, con.note)
    if waited := waiting_place(record):
        yield attempt.moment("wait", waited)
    if record.outcome == "timeout":
        yield attempt.moment("timeout", None)
    if record.outcome != "won":
        return
    if 0 < record.lowest_hp <= BRINK:
        yield attempt.moment("comeback", None, amount=record.lowest_hp)
    if record.of("exit"):
        yield attempt.moment("escape", None)
    elif (tasks := record.of("task")) and tasks[-1].tick == record.ticks:
        yield attempt.moment("breach", tasks[-1])


def _streak(attempts: Sequence[_Attempt], streak: int) -> Iterator[KeptMoment]:
    longest: tuple[int, _Attempt] | None = None
    for attempt in attempts:
        if attempt.record.outcome == "won":
            streak += 1
            if streak >= STREAK:
                longest = streak, attempt
        elif attempt.record.outcome != "abandoned":
            streak = 0
    if longest:
        yield longest[1].moment("streak", None, amount=longest[0])


def _ending(attempts: Sequence[_Attempt], victories: int) -> Iterator[KeptMoment]:
    last = attempts[-1]
    record, progress = last.record, progress_of(attempt.record for attempt in attempts)
    if progress.outcome == "won":
        yield last.moment("win" if victories else "first_win", None, amount=progress.lives)
    elif progress.outcome is None:
        behind = record.outcome == "abandoned" and record.damage_taken > record.damage_dealt
        losing = behind or record.outcome in ("died", "timeout")
        yield last.moment("quit" if losing else "left", None)


def _varied(moments: Sequence[KeptMoment], most: int) -> list[KeptMoment]:
    """The weightiest, in order of time, with no two of one instant and few of one kind."""
    kinds: Counter[Kind] = Counter()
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
