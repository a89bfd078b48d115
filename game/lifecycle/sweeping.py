"""Finishing what was left undone: contests that nobody came back to, and runs memory missed."""

from __future__ import annotations

import logging
from datetime import timedelta

from django.conf import settings
from django.db import OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from game import clerk, remembering
from game.lifecycle.abandoning import abandon
from game.lifecycle.locks import lock_open_run, lock_player
from game.models import Run, SavedMatch
from game.salvage import played_in

logger = logging.getLogger(__name__)


def abandon_stale_runs(limit: int | None = None) -> int:
    """End the runs and fights that nobody has come back to, oldest first, and say how many."""
    ended = 0
    for player_id, run_id in list(_stale().values_list("run__player", "run")):
        if ended == limit:
            break
        try:
            ended += clerk.call(_abandon_if_stale, player_id, run_id)
        except OperationalError:
            raise
        except Exception:
            logger.exception("Run %s could not be ended, and is left open.", run_id)
    return ended


@transaction.atomic
def remember_missed_runs(player: Player) -> None:
    """Give memory another try at each of the player's runs that it failed on, oldest first."""
    lock_player(player)
    for run in Run.objects.filter(player=player, missed_by_memory=True).order_by("pk"):
        remembering.remember(run, played_in(run))


@transaction.atomic
def _abandon_if_stale(player_id: int, run_id: int) -> bool:
    run = lock_open_run(player_id, run_id)
    if run is None or not _stale().filter(run=run).exists():
        return False
    abandon(run)
    return True


def _stale() -> QuerySet[SavedMatch]:
    cutoff = timezone.now() - timedelta(hours=settings.ABANDON_AFTER_HOURS)
    return SavedMatch.objects.filter(saved_at__lt=cutoff).order_by("saved_at")
