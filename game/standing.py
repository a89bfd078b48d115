"""What a match knows about its run between attempts."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from arena.terms import Difficulty
from game.live.state import ContestView, LastAttempt, Standing
from game.models import Run
from game.salvage import last_record


def standing_of(run: Run) -> Standing:
    kind = run.contest_kind
    course = run.course
    wins, lives = kind.contest.wins, kind.contest.lives
    standing = Standing(
        run.map_id,
        run.level,
        attempt=1,
        lives=run.lives,
        scored=kind.scored,
        scripted=run.scripted,
        difficulty=cast(Difficulty, run.difficulty),
        contest=ContestView(str(run.kind), wins, run.levels_won, lives, run.opponent),
        order=course.order if kind.contest.climbs else (run.level,),
        twist=course.twist(run.stage),
        perks=tuple(run.perks),
        offer=tuple(run.offer) if run.is_open else (),
        earned=tuple(run.earned),
        result=None if run.is_open else kind.result(run),
    )
    # A run that was left before its first tick has been deleted.
    if run.pk is not None:
        standing = replace(standing, attempt=run.attempts.count() + run.is_open)
        if record := last_record(run):
            last = LastAttempt(record.level, record.outcome, record.killed_by)
            standing = replace(standing, weapon=record.weapon, last=last)
    return kind.show(run, standing)
