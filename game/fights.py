"""What sets a fight apart from a run: who is fought, and how long it is kept."""

from __future__ import annotations

from dataclasses import replace

from django.db.models import QuerySet

from arena.plan import Setup
from arena.play.drills import drill_setup
from game.models import Run

KEPT_FOR_A_PLAYER = 20
"""Of each kind."""
KEPT_AGAINST_A_SHADOW = 50


def setup_of(fight: Run, plain: Setup, played: int) -> Setup:
    """A fight's coming attempt, given the same attempt against a stranger."""
    if fight.kind == Run.Kind.DRILL:
        return drill_setup(fight.drill, plain.seed, plain.weapon, plain.difficulty)
    return replace(plain, shadow=fight.persona, round=played)


def drop_old_fights(fight: Run) -> None:
    """Make room for a fight that has just ended."""
    ended = Run.objects.filter(kind=fight.kind).exclude(outcome=Run.Outcome.OPEN)
    _keep_latest(ended.filter(player_id=fight.player_id), KEPT_FOR_A_PLAYER)
    if fight.watcher_id:
        _keep_latest(ended.filter(watcher_id=fight.watcher_id), KEPT_AGAINST_A_SHADOW)


def _keep_latest(fights: QuerySet[Run], kept: int) -> None:
    old = fights.order_by("-finished_at", "-pk").values_list("pk", flat=True)[kept:]
    Run.objects.filter(pk__in=list(old)).delete()
