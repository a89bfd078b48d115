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
def way_back(context: template.RequestContext, *, by_owner: bool = False) -> dict[str, Any]:
    """What it takes to return to the callsign that this browser is about to leave.

    It is often the next person who leaves it, so a key that is written down stays folded away.
    """
    player = holder(context.request.session)
    if player is None:
        return {}
    key = visible_key(context.request, player)
    return {"player": player, "key": key, "folded": player.key_noted and not by_owner}
