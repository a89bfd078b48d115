"""Every write to the scores, so that the boards always agree with them."""

from __future__ import annotations

from django.db import transaction

from accounts.models import Player
from scores.boards import boards_of
from scores.models import Best, Score


@transaction.atomic
def record_score(score: Score) -> Score:
    """Keep a new score. A run that already has one keeps the first."""
    if first := Score.objects.filter(run_id=score.run_id).first():
        return first
    score.ranked = score.ranked and score.outcome != Score.Outcome.ABANDONED
    score.save()
    entry = {"score": score, "total": score.total}
    for board in boards_of(score):
        best, created = Best.objects.get_or_create(
            board=board.key, player_id=score.player_id, defaults=entry
        )
        if not created:
            Best.objects.filter(pk=best.pk, total__lt=score.total).update(**entry)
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
