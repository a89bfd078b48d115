"""What a case keeps of one run. It is counted as the run ends, so a file reads no records."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from arena.play.run import Progress
from arena.records.incidents import IncidentKind, is_own_goal
from arena.rules import seconds
from memory.habits.highlights import find_moments
from memory.habits.moments import KeptMoment
from memory.habits.tally import PickTally
from memory.observing import ObservedRun

PAYS_WITHIN = seconds(10)


@dataclass(frozen=True)
class PlayedCon:
    moment: KeptMoment
    won: bool
    """Whether the player went on to win the level."""
    kill_after: int | None
    """The ticks until they killed the enemy, if that came soon."""

    @property
    def merit(self) -> tuple[bool, bool, int, int]:
        """A kill counts most, then the level, then how soon the kill came, then the later run."""
        return self.kill_after is not None, self.won, -(self.kill_after or 0), self.moment.run


@dataclass(frozen=True)
class Summary:
    won: bool
    levels_won: int
    lives: int
    picks: PickTally
    reads_right: int
    reads_wrong: int
    kills: int
    deaths: int
    """Neither count has a death by one's own hand."""
    cons: dict[str, int]
    best_con: PlayedCon | None
    moments: tuple[KeptMoment, ...]
    """Their `run` is counted within the case."""


def summarise(number: int, run_id: int, progress: Progress, run: ObservedRun) -> Summary:
    def notes(kind: IncidentKind) -> list[str]:
        return [note for seen in run.fights for note in seen.notes(kind)]

    return Summary(
        won=progress.outcome == "won",
        levels_won=progress.won,
        lives=progress.lives,
        picks=PickTally.of(seen.edge for seen in run.fights),
        reads_right=len(notes("confirmed")),
        reads_wrong=len(notes("misread")),
        kills=sum(len(seen.kills) for seen in run.fights),
        deaths=sum(not is_own_goal(cause) for cause in notes("death")),
        cons=dict(Counter(notes("con"))),
        best_con=max(_cons(number, run_id, run), key=lambda con: con.merit, default=None),
        # A case cannot tell whether a win was the player's first, so it calls none that.
        moments=tuple(find_moments(number, run_id, run, victories=1)),
    )


def _cons(number: int, run_id: int, run: ObservedRun) -> Iterator[PlayedCon]:
    for attempt, seen in enumerate(run.attempts, 1):
        record = seen.record
        kills = [kill.tick for kill in seen.kills]
        for con in seen.of("con"):
            moment = KeptMoment(
                "con",
                run=number,
                run_id=run_id,
                attempt=attempt,
                level=record.level,
                map_id=record.map_id,
                tick=con.tick,
                place=con.place,
                note=con.note,
            )
            soon = (tick - con.tick for tick in kills if 0 <= tick - con.tick <= PAYS_WITHIN)
            yield PlayedCon(moment, record.outcome == "won", min(soon, default=None))
