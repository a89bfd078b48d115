"""Ending a contest from outside its match. Wherever that is live, its next save is refused."""

from __future__ import annotations

from django.db import transaction

from accounts.models import Player
from game.lifecycle.attempts import finish, record_attempt
from game.models import Run, Runs, SavedMatch


@transaction.atomic
def abandon_run(player: Player) -> None:
    abandon_all(Run.objects.named(player.pk, None))


@transaction.atomic
def end_fight(fight: Run) -> None:
    abandon_all(Run.objects.filter(pk=fight.pk))


@transaction.atomic
def end_all_play(player: Player) -> None:
    """For a ban: end all that the player has open, and every fight against their shadow."""
    abandon_all(Run.objects.involving(player))


def abandon_all(runs: Runs, *, remember: bool = True) -> None:
    for run in runs.open().select_for_update().order_by("pk"):
        abandon(run, remember=remember)


def abandon(run: Run, *, remember: bool = True) -> None:
    """End a locked run, keeping as much of its last attempt as was saved."""
    saved = SavedMatch.objects.get(run=run)
    run.pauses = saved.pauses
    if (state := saved.match_state()) and state.level:
        record_attempt(run, state.level, bytes(saved.tape))
    if run.is_open:
        finish(run, Run.Outcome.ABANDONED, remember=remember)
