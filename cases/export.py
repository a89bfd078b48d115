"""A player's cases as JSON, for them to download."""

from __future__ import annotations

from typing import Any

from django.db.models import F

from accounts.models import Player


def export_cases(player: Player, after: int, most: int) -> list[dict[str, Any]]:
    """Those that are numbered above `after`, in order."""
    stored = {"look": F("stored_look"), "summary": F("stored_summary")}
    return [
        {
            "number": case.number,
            "marks": case.marks,
            "closed_at": case.closed_at,
            "ending": case.ending,
            "last_words": case.last_words,
            "runs": list(
                case.entries.order_by("run_id").values("run_id", "number", "showdown", **stored)
            ),
        }
        for case in player.cases.filter(number__gt=after)[:most]
    ]
