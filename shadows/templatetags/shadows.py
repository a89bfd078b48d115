"""Ways to the shadow from the dossier and the briefing, which cannot import this app."""

from typing import Any

from django import template

from arena.shadowing import RUNS_NEEDED
from shadows.challenges import fights_by, saved_fight
from shadows.scouting import results_of, shadow_of

register = template.Library()


@register.inclusion_tag("shadows/parts/panel.html", takes_context=True)
def shadow_panel(context: template.Context) -> dict[str, Any]:
    player = context["user"]
    return {"shadow": shadow_of(player), "results": results_of(player), "runs_needed": RUNS_NEEDED}


@register.inclusion_tag("shadows/parts/reminder.html", takes_context=True)
def shadow_fights(context: template.Context) -> dict[str, Any]:
    """Nothing at all for a player who has no fight saved, and has challenged nobody."""
    player = context["user"]
    return {"saved": saved_fight(player), "has_fought": fights_by(player).exists}
