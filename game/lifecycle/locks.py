"""Finding what a player has open, and taking turns to change it."""

from __future__ import annotations

from accounts.models import Player
from game.models import Run


def open_run(player: Player) -> Run | None:
    return Run.objects.open().named(player.pk, None).first()


def lock_open_run(player_id: int, run_id: int | None = None) -> Run | None:
    """The player's open run or, given an id, that run or fight of theirs if it is open."""
    return Run.objects.open().named(player_id, run_id).select_for_update().first()


def lock_player(player: Player) -> None:
    """Starting and erasing take turns on this lock, which lasts until the transaction ends."""
    # no_key lets a run that is just ending still insert rows that refer to the player.
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)
