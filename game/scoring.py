"""The score of a run that has ended."""

from __future__ import annotations

import logging

from django.db import transaction

from arena.records.scoring import score_run
from arena.storage import dump
from game import metrics
from game.models import Run
from game.salvage import Played
from scores.models import Score
from scores.recording import record_score

logger = logging.getLogger(__name__)


def score_of(run: Run) -> int:
    return Score.objects.get(run_id=run.pk).total if run.contest_kind.scored else 0


def keep_score(run: Run, played: list[Played]) -> None:
    assert run.finished_at is not None
    result = score_run([one.record for one in played], [one.setup.plan for one in played])
    score = Score(
        run_id=run.pk,
        player=run.player,
        map_id=run.map_id,
        outcome=str(run.outcome),
        levels_won=run.levels_won,
        total=result.total,
        breakdown=dump(result),
        ranked=run.ranked,
        finished_at=run.finished_at,
        difficulty=run.difficulty,
        rules_version=run.rules_version,
        day=run.day,
    )
    record_score(score)
    transaction.on_commit(lambda: _report(run, score.total))


def _report(run: Run, score: int) -> None:
    metrics.RUNS.labels(str(run.outcome)).inc()
    logger.info("Run %s of player %s: %s, scoring %s.", run.pk, run.player_id, run.outcome, score)
