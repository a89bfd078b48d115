"""The page that holds the arena."""

from __future__ import annotations

from django.contrib import messages
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts.access import PlayerRequest, player_required
from arena.client_data import client_data
from game.lifecycle import open_run
from game.live.messages import PROTOCOL
from game.models import Run
from game.routing import SOCKET_PATH
from game.saves import UNPLAYABLE


@require_safe
@player_required
def play(request: PlayerRequest) -> HttpResponse:
    run = open_run(request.user)
    if run is None or not run.playable:
        return redirect("briefing")
    return _arena(request, run)


@require_safe
@player_required
def play_fight(request: PlayerRequest, run_id: int) -> HttpResponse:
    fight = Run.objects.exclude(kind=Run.Kind.RUN).filter(player=request.user, pk=run_id).first()
    if fight is None:
        # A fight that was left at once, or long ago, is not kept.
        messages.info(request, "That fight has ended.")
        return redirect("briefing")
    if not fight.is_open:
        return redirect(fight)
    if not fight.playable:
        messages.info(request, UNPLAYABLE)
        return redirect(fight.contest_kind.way_out(fight))
    return _arena(request, fight)


def _arena(request: PlayerRequest, run: Run) -> HttpResponse:
    config = {
        "protocol": PROTOCOL,
        "socket": f"/{SOCKET_PATH}",
        "exchange": reverse("exchange"),
        "csrf": get_token(request),
        "briefing": reverse("briefing"),
        "callsign": request.user.callsign,
        "run": run.pk,
        "map": run.map_id,
        "kind": run.kind,
        "difficulty": run.difficulty,
        "opponent": run.opponent,
        "leave": run.contest_kind.way_out(run),
        "arena": client_data(run.rules_version),
    }
    return render(request, "game/play.html", {"run": run, "config": config})
