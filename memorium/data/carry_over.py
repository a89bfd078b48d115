"""What outlasts a restore: players' own removals and secrets, and what Cognee has to forget."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS
from django.utils import timezone

from accounts.models import Player
from game.lifecycle import erase_memory
from memorium.data.player_data import delete_player
from memorium.models import Removal, account_mark, link_mark, memory_mark
from memory.jobs.backlog import SETTLING
from memory.models import Erasure, RememberedRun
from shadows import links
from shadows.models import Link

SECRETS = ("password", "key", "key_noted", "keys_withdrawn")


@dataclass(frozen=True)
class CarryOver:
    removals: dict[str, datetime]
    """When each mark was last made."""
    datasets: set[UUID]
    """The ids of all that Cognee may hold, whether in use or waiting to be forgotten."""
    secrets: dict[tuple[int, datetime], dict[str, Any]]
    """By a player's id and joining time. An older one may have leaked, or been forgotten."""


def gather(database: str = DEFAULT_DB_ALIAS) -> CarryOver:
    """From the site that is about to be replaced."""
    removals = dict(Removal.objects.using(database).values_list("mark", "at"))
    pending = Erasure.objects.using(database).values_list("pk", flat=True)
    players = Player.objects.using(database).values("pk", "joined_at", *SECRETS)
    secrets = {(row.pop("pk"), row.pop("joined_at")): row for row in map(dict, players)}
    return CarryOver(removals, _datasets_in_use(database).union(pending), secrets)


def apply(carried: CarryOver) -> None:
    """To the restored site, before its transaction commits."""
    # A backup that was made after an erase holds only what the player has done since.
    known = dict(Removal.objects.values_list("mark", "at"))
    since = {
        mark: at for mark, at in carried.removals.items() if mark not in known or known[mark] < at
    }
    _remove_again(set(since))
    # Also those that matched nothing here, as the next backup to be restored may hold them.
    Removal.objects.bulk_create(
        [Removal(mark=mark, at=at) for mark, at in since.items()],
        update_conflicts=True,
        unique_fields=["mark"],
        update_fields=["at"],
    )
    for (player_id, joined_at), secrets in carried.secrets.items():
        Player.objects.filter(pk=player_id, joined_at=joined_at).update(**secrets)
    _owe_erasures(carried.datasets - _datasets_in_use())


def _remove_again(marks: set[str]) -> None:
    for player_id, joined_at in list(Player.objects.values_list("pk", "joined_at")):
        if account_mark(player_id, joined_at) in marks:
            delete_player(Player.objects.get(pk=player_id))
        elif memory_mark(player_id, joined_at) in marks:
            erase_memory(Player.objects.get(pk=player_id))
    for link in Link.objects.filter(state=Link.State.LIVE):
        if link_mark(link.token) in marks:
            links.withdraw(link.owner, link.token)


def _datasets_in_use(database: str = DEFAULT_DB_ALIAS) -> set[UUID]:
    sent = RememberedRun.objects.using(database).filter(sent_at__isnull=False)
    return set(sent.values_list("memory", flat=True).distinct())


def _owe_erasures(datasets: set[UUID]) -> None:
    now = timezone.now()
    # A worker may be uploading to any of them at this moment.
    Erasure.objects.bulk_create(
        [Erasure(pk=dataset, due_at=now, settled_at=now + SETTLING) for dataset in datasets],
        ignore_conflicts=True,
    )
