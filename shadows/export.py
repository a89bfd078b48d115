"""A player's shadow as JSON, for them to download."""

from __future__ import annotations

from typing import Any

from accounts.models import Player
from arena.personas import persona_text
from shadows.challenges import fights_against
from shadows.scouting import results_of, shadow_of


def export_shadow(player: Player) -> dict[str, Any]:
    """The fights that the player fought themselves are exported with their runs."""
    shadow, results = shadow_of(player), results_of(player)
    return {
        "persona": persona_text(shadow.persona) if shadow else None,
        "won": results.won,
        "lost": results.lost,
        "links": [
            {
                "path": link.get_absolute_url(),
                "state": link.state,
                "made_at": link.made_at.isoformat(),
            }
            for link in player.links.order_by("pk")
        ],
        "challenges": [
            {
                "id": fight.pk,
                "challenger": fight.player.callsign,
                "map": fight.map_id,
                "challenger_outcome": fight.outcome,
                "challenger_rounds": fight.progress.won,
                "shadow_rounds": fight.progress.lost,
                "started_at": fight.started_at.isoformat(),
            }
            for fight in fights_against(player).reverse()
        ],
    }
