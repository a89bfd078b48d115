"""The dossier's way to the shadow. A tag, because memory's pages cannot import this app."""

from typing import Any

from django import template

from arena.shadowing import RUNS_NEEDED
from shadows.scouting import results_of, shadow_of

register = template.Library()


@register.inclusion_tag("shadows/parts/panel.html", takes_context=True)
def shadow_panel(context: template.Context) -> dict[str, Any]:
    player = context["user"]
    return {"shadow": shadow_of(player), "results": results_of(player), "runs_needed": RUNS_NEEDED}
