"""What a match tells its player about the run between attempts."""

from __future__ import annotations

from dataclasses import replace

from django.urls import reverse

from game.live.state import LastAttempt, Result, Standing
from game.models import Run
from scores.models import Score


def standing_of(run: Run) -> Standing:
    standing = Standing(run.map_id, run.level, attempt=1, lives=run.lives, scripted=run.scripted)
    if run.pk is None:
        # It was left before its first tick, so there is nothing to debrief.
        return replace(standing, result=Result(str(run.outcome), 0, reverse("briefing")))
    if latest := run.attempts.defer("tape").last():
        record = latest.record
        standing = replace(
            standing,
            attempt=latest.number + run.is_open,
            weapon=latest.setup.weapon,
            last=LastAttempt(record.level, record.outcome, record.killed_by),
        )
    if run.is_open:
        revision = run.revision
        return replace(standing, noticed=revision.noticed, taunt=revision.taunt)
    score = Score.objects.get(run_id=run.pk).total
    return replace(standing, result=Result(str(run.outcome), score, run.get_absolute_url()))
