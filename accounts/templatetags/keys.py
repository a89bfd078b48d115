"""Showing a player their key, on whichever page they are."""

from __future__ import annotations

from typing import Any

from django import template

from accounts.key_display import visible_key
from accounts.models import Player
from accounts.sessions import holder

register = template.Library()


@register.inclusion_tag("accounts/parts/key_notice.html", takes_context=True)
def key_notice(context: template.RequestContext) -> dict[str, Any]:
    """Until the player says that they have written it down."""
    player = context.get("user")
    if not isinstance(player, Player) or player.key_noted or not player.current_key():
        return {}
    request = context.request
    return {"due": True, "key": visible_key(request, player), "next": request.get_full_path()}


@register.inclusion_tag("accounts/parts/way_back.html", takes_context=True)
def way_back(context: template.RequestContext) -> dict[str, Any]:
    """What it takes to return to the callsign that this browser is about to leave."""
    player = holder(context.request.session)
    return {"player": player, "key": player and visible_key(context.request, player)}
