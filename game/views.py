"""The page that holds the arena."""

from __future__ import annotations

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import PlayerRequest, player_required
from arena.client_data import client_data
from game.lifecycle import open_run
from game.live.messages import PROTOCOL
from game.routing import SOCKET_PATH


@require_safe
@never_cache
@player_required
def play(request: PlayerRequest) -> HttpResponse:
    run = open_run(request.user)
    if run is None:
        return redirect("briefing")
    config = {
        "protocol": PROTOCOL,
        "socket": f"/{SOCKET_PATH}",
        "exchange": reverse("exchange"),
        "csrf": get_token(request),
        "briefing": reverse("briefing"),
        "callsign": request.user.callsign,
        "run": run.pk,
        "map": run.map_id,
        "arena": client_data(),
    }
    return render(request, "game/play.html", {"run": run, "config": config})
