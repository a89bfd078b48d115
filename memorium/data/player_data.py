"""All that the site holds about one player: handing it over, and deleting it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from axes.utils import reset as forget_sign_in_attempts
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.utils import timezone

from accounts import callsigns
from accounts.models import Player
from cases.export import export_cases
from game.export import export_fights, export_runs
from game.lifecycle import erase_memory
from memorium.data.removals import note_deleted_account
from memory import facade
from shadows.export import export_shadow

log = logging.getLogger(__name__)

EXPORT_VERSION = 1
SCORE_FIELDS = (
    "run_id",
    "map_id",
    "outcome",
    "levels_won",
    "total",
    "breakdown",
    "ranked",
    "hidden",
    "finished_at",
    "difficulty",
    "rules_version",
    "day",
)


@dataclass(frozen=True)
class LongList:
    """Stands for a list that grows with every run, and so is fetched a few items at a time."""

    fetch: Callable[[Player, int, int], list[dict[str, Any]]]
    """Given the player, the key of the last item so far or 0, and how many more to give."""
    key: str
    at_a_time: int


def export_player(player: Player) -> dict[str, Any]:
    """The shape of the download. memorium.data.download fills in its long lists."""
    return {
        "version": EXPORT_VERSION,
        "exported_at": timezone.now(),
        "player": {
            "callsign": player.callsign,
            "joined_at": player.joined_at,
            "last_sign_in": player.last_login,
            "has_password": player.has_usable_password(),
        },
        "perks": list(player.perks.order_by("pk").values("name", "earned_at")),
        "daily_runs_tried": list(player.first_tries.order_by("day").values_list("day", flat=True)),
        "scores": LongList(_export_scores, "run_id", 200),
        "runs": LongList(export_runs, "id", 3),
        "fights": LongList(export_fights, "id", 3),
        "memory": facade.export_summary(player)
        | {"runs": LongList(facade.export_runs, "number", 10)},
        "cases": LongList(export_cases, "number", 5),
        "shadow": export_shadow(player),
    }


def _export_scores(player: Player, after: int, most: int) -> list[dict[str, Any]]:
    scores = player.scores.filter(run_id__gt=after).order_by("run_id")
    return list(scores.values(*SCORE_FIELDS)[:most])


@transaction.atomic
def delete_player(player: Player, *, by_player: bool = False) -> None:
    """A restore undoes an admin's deletion, but not the player's own."""
    # The same form, sent twice, may have got here first.
    if not Player.objects.select_for_update(no_key=True).filter(pk=player.pk):
        return
    log.info("Deleting player %d", player.pk)
    # First, because it takes the locks that a match in progress also takes, in the same order.
    erase_memory(player)
    forget_sign_in_attempts(username=callsigns.fold(player.callsign))
    LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(Player), object_id=str(player.pk)
    ).update(object_repr="A deleted player")
    if by_player:
        note_deleted_account(player)
    player.delete()
