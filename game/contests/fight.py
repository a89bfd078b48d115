"""What drills and shadow fights share: they are neither scored nor remembered, and few are kept."""

from __future__ import annotations

from django.db import transaction

from game.contests.kind import ContestKind
from game.models import Run, Runs
from game.replays import prepared

KEPT_FOR_A_PLAYER = 20
"""Of each kind."""


class FightKind(ContestKind):
    def finish(self, run: Run, *, remember: bool) -> None:
        if run.attempts.exists():
            self.file(run)

    def file(self, fight: Run) -> None:
        """Make room for a fight that has ended, and in which at least one tick was played."""
        keep_latest(Run.objects.filter(kind=fight.kind, player=fight.player_id), KEPT_FOR_A_PLAYER)


def keep_latest(fights: Runs, kept: int) -> None:
    newest_first = fights.ended().order_by("-finished_at", "-pk")
    if old := list(newest_first.values_list("pk", flat=True)[kept:]):
        Run.objects.filter(pk__in=old).delete()
        transaction.on_commit(prepared.drop_orphans)
