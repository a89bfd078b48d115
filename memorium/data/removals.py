"""Marking what players remove, in the transaction that removes it. See `carry_over` for the use."""

from __future__ import annotations

from django.utils import timezone

from accounts.models import Player
from memorium.models import Removal, account_mark, link_mark, memory_mark
from shadows.models import Link


def note_deleted_account(player: Player) -> None:
    _note(account_mark(player.pk, player.joined_at))


def on_memory_erased(player: Player, by_player: bool = False, **_: object) -> None:
    """An admin's erase may be a mistake, which a restore is there to undo."""
    if by_player:
        _note(memory_mark(player.pk, player.joined_at))


def on_link_saved(instance: Link, raw: bool, **_: object) -> None:
    """Whoever withdrew it: a revived link lets strangers in, and a new one costs a click."""
    if instance.state == Link.State.WITHDRAWN and not raw:
        _note(link_mark(instance.token))


def _note(mark: str) -> None:
    Removal.objects.update_or_create(mark=mark, defaults={"at": timezone.now()})
