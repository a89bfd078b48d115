"""Every write to the scores, so that the boards always agree with them."""

from __future__ import annotations

from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from arena.records.scoring import RunScore
from arena.rules import RULES_VERSION
from arena.storage import dump
from arena.terms import Difficulty
from scores.boards import boards_of
from scores.models import Best, Score


@transaction.atomic
def record_score(
    *,
    run_id: int,
    player: Player,
    map_id: str,
    outcome: str,
    levels_won: int,
    result: RunScore,
    ranked: bool,
    finished_at: datetime | None = None,
    difficulty: Difficulty = "normal",
    rules_version: int = RULES_VERSION,
) -> Score:
    """Keep a run's score. A run that already has one keeps the first."""
    score, created = Score.objects.get_or_create(
        run_id=run_id,
        defaults={
            "player": player,
            "map_id": map_id,
            "outcome": outcome,
            "levels_won": levels_won,
            "total": result.total,
            "breakdown": dump(result),
            "ranked": ranked and outcome != Score.Outcome.ABANDONED,
            "difficulty": difficulty,
            "rules_version": rules_version,
            "finished_at": finished_at or timezone.now(),
        },
    )
    if created:
        _enter(score)
    return score


@transaction.atomic
def set_hidden(score: Score, *, hidden: bool) -> None:
    """Take a score off the boards, or put it back. The player's next best takes its place."""
    score.hidden = hidden
    score.save(update_fields=["hidden"])
    bests: dict[str, Best] = {}
    for each in Score.objects.filter(player_id=score.player_id).order_by("-total", "pk"):
        for board in boards_of(each):
            best = Best(board=board.key, player_id=each.player_id, score=each, total=each.total)
            bests.setdefault(board.key, best)
    Best.objects.filter(player_id=score.player_id).delete()
    Best.objects.bulk_create(bests.values())


def mark_replays_erased(player: Player) -> None:
    Score.objects.filter(player=player).update(has_replay=False)


def _enter(score: Score) -> None:
    entry = {"score": score, "total": score.total}
    for board in boards_of(score):
        best, created = Best.objects.get_or_create(
            board=board.key, player_id=score.player_id, defaults=entry
        )
        if not created:
            Best.objects.filter(pk=best.pk, total__lt=score.total).update(**entry)
