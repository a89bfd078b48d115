"""A contest from its first attempt to its last: what is played next, and when it is over.

The game keeps a `Progress` in the database and moves it on as each attempt ends. Headless play
does the same in one call: `play_contest`, or `play_course` for a run with perks and twists.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from arena.dice import derive_seed
from arena.levels.definitions import LEVELS
from arena.perks import FIRST_PERKS
from arena.plan import Plan
from arena.play.course import Course
from arena.play.entrants import Entrant, enter, pick_perk
from arena.play.headless import play_level
from arena.records.level_record import LevelRecord
from arena.rules import LIVES
from arena.terms import Difficulty, Outcome


@dataclass(frozen=True)
class Contest:
    """Won with `wins` attempts won, and lost with `lives` attempts lost."""

    wins: int
    lives: int
    climbs: bool = False
    """Whether each win leads to the next level. If not, every attempt is at the first."""

    @property
    def start(self) -> Progress:
        return Progress(self, won=0, lives=self.lives)


RUN = Contest(wins=len(LEVELS), lives=LIVES, climbs=True)
SHADOW_FIGHT = Contest(wins=2, lives=2)
DRILL = Contest(wins=1, lives=1)


@dataclass(frozen=True)
class Progress:
    contest: Contest
    won: int
    lives: int

    @property
    def lost(self) -> int:
        return self.contest.lives - self.lives

    @property
    def stage(self) -> int:
        """The place in the contest of the level to play next, or of the last one reached."""
        return min(self.won + 1, self.contest.wins) if self.contest.climbs else 1

    @property
    def outcome(self) -> Literal["won", "lost"] | None:
        """None while there is more to play."""
        if self.won >= self.contest.wins:
            return "won"
        return None if self.lives > 0 else "lost"

    def after(self, outcome: Outcome) -> Progress:
        """Where an attempt with this outcome leaves the contest."""
        if outcome == "won":
            return replace(self, won=self.won + 1)
        return replace(self, lives=self.lives - 1)


PlayAttempt = Callable[[int, int, Sequence[LevelRecord]], LevelRecord]
"""Plays one attempt, given its stage, its seed and the records of the attempts before it."""


def attempt_seed(seed: int, number: int) -> int:
    """The seed of a contest's attempt. Attempts are numbered from 1."""
    return derive_seed(seed, "attempt", number)


def play_contest(contest: Contest, seed: int, play: PlayAttempt) -> list[LevelRecord]:
    records: list[LevelRecord] = []
    progress = contest.start
    while progress.outcome is None:
        records.append(play(progress.stage, attempt_seed(seed, len(records) + 1), tuple(records)))
        progress = progress.after(records[-1].outcome)
    return records


def play_course(
    entrant: Entrant,
    course: Course,
    map_id: str,
    seed: int,
    plan_for: Callable[[int, Sequence[LevelRecord]], Plan],
    *,
    pool: Collection[str] = FIRST_PERKS,
    difficulty: Difficulty = "normal",
    runs_played: int = 0,
    attempts_played: int = 0,
    showdown: str = "",
) -> list[LevelRecord]:
    """Play a run. `plan_for` is given each attempt's level and the records before it."""
    held: list[str] = []

    def play(stage: int, seed: int, earlier: Sequence[LevelRecord]) -> LevelRecord:
        level, attempts = course.level(stage), attempts_played + len(earlier)
        if earlier and earlier[-1].outcome == "won":
            hands = enter(entrant, map_id, level, seed, runs_played, attempts)
            if perk := pick_perk(entrant, hands, course.offer(stage, held, pool), seed):
                held.append(perk)
        trial = entrant, plan_for(level, earlier), map_id, level, seed, runs_played, difficulty
        return play_level(*trial, attempts, showdown=showdown, **course.terms(stage, held))

    return play_contest(RUN, seed, play)
