"""What a match knows about its run between attempts."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from django.urls import reverse

from arena.terms import Difficulty
from game import drills
from game.live.state import ContestView, LastAttempt, Result, Standing
from game.models import Run
from game.salvage import last_record, revision_of
from scores.models import Score


def standing_of(run: Run) -> Standing:
    contest = run.progress.contest
    standing = Standing(
        run.map_id,
        run.level,
        attempt=1,
        lives=run.lives,
        scripted=run.scripted,
        difficulty=cast(Difficulty, run.difficulty),
        contest=ContestView(
            str(run.kind), contest.wins, run.levels_won, contest.lives, run.opponent
        ),
        coaching=drills.coaching_for(run),
    )
    if run.pk is None:
        # It was left before its first tick, so there is nothing to debrief.
        return replace(standing, result=_result(run))
    standing = replace(standing, attempt=run.attempts.count() + run.is_open)
    if record := last_record(run):
        last = LastAttempt(record.level, record.outcome, record.killed_by)
        standing = replace(standing, weapon=record.weapon, last=last)
    if not run.is_open:
        return replace(standing, result=_result(run))
    if run.is_fight:
        return standing
    revision = revision_of(run)
    return replace(
        standing,
        noticed=revision.noticed,
        taunt=revision.taunt,
        changed=revision.changes,
        tally=revision.tally,
        calls=revision.calls,
        evidence=revision.evidence,
        script=revision.script,
    )


def way_out(run: Run) -> str:
    """Where a player goes who leaves before the end."""
    return run.get_absolute_url() if run.kind == Run.Kind.DRILL else reverse("briefing")


def _result(run: Run) -> Result:
    outcome = str(run.outcome)
    if run.kind == Run.Kind.DRILL:
        page = run.get_absolute_url()
        return Result(outcome, 0, page, page, drills.verdict_on(run) if run.pk else "")
    if run.pk is None:
        return Result(outcome, 0, way_out(run))
    score = 0 if run.is_fight else Score.objects.get(run_id=run.pk).total
    return Result(outcome, score, run.get_absolute_url())
