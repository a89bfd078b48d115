"""All that the site holds about one player: handing it over, and deleting it."""

from __future__ import annotations

import json
import logging
from typing import Any

from axes.utils import reset as forget_sign_in_attempts
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction
from django.utils import timezone

from accounts import callsigns
from accounts.models import Player
from game.export import export_fights, export_runs
from game.lifecycle import erase_memory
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
)


def export_player(player: Player) -> dict[str, Any]:
    return {
        "version": EXPORT_VERSION,
        "exported_at": timezone.now(),
        "player": {
            "callsign": player.callsign,
            "joined_at": player.joined_at,
            "last_sign_in": player.last_login,
            "has_password": player.has_usable_password(),
        },
        "scores": list(player.scores.order_by("finished_at").values(*SCORE_FIELDS)),
        "runs": export_runs(player),
        "fights": export_fights(player),
        "memory": facade.export(player),
        "shadow": export_shadow(player),
    }


def export_json(player_id: int) -> bytes:
    exported = export_player(Player.objects.get(pk=player_id))
    return json.dumps(exported, cls=DjangoJSONEncoder, ensure_ascii=False).encode()


@transaction.atomic
def delete_player(player: Player) -> None:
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
    player.delete()
