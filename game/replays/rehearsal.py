"""Watching one of the enemy's fights against the player's own shadow."""

from __future__ import annotations

import hashlib
from functools import partial
from typing import Any

from django.conf import settings
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from pydantic_core import to_json

from accounts.access import PlayerRequest, player_required
from accounts.models import Player
from arena.client_data import client_data
from arena.maps import MAPS
from arena.play.scenes import Scene
from arena.rules import can_play
from arena.storage import dump
from arena.technique import lessons_in
from game.replays import rendering
from game.replays.responses import frames_response, gone
from memory import facade as memory

REPLACED = "It has rehearsed again since this page was opened. Reload it to watch the new fight."


@require_safe
@player_required
def rehearsal(request: PlayerRequest) -> HttpResponse:
    context: dict[str, Any] = {"owner": True, "switched_on": bool(settings.REHEARSAL_SECONDS)}
    if fight := _watchable(request.user):
        scene, outcome = fight
        setup = scene.setup
        url = reverse("rehearsal-frames", args=[outcome.after_run])
        context["outcome"], context["map_name"] = outcome, MAPS[setup.map_id].name
        context["tried"] = [lesson.deed for lesson in lessons_in(setup.plan.technique)]
        context["config"] = {
            "kind": "rehearsal",
            "map": setup.map_id,
            "arena": client_data(setup.rules),
            "attempts": [{"number": 1, "level": setup.level, "url": url}],
            "opponent": "",
        }
    return render(request, "game/rehearsal.html", context)


@require_safe
@player_required
@cache_control(private=True, no_cache=True)
def frames(request: PlayerRequest, number: int) -> HttpResponse:
    """`number` is of the run that it followed, so that a page never gets another map's scene."""
    fight = _watchable(request.user)
    if fight is None:
        raise Http404
    scene, outcome = fight
    if outcome.after_run != number:
        return gone(REPLACED)
    name = hashlib.sha256(to_json([settings.STATIC_VERSION, dump(scene)])).hexdigest()[:24]
    return frames_response(request, name, partial(rendering.compressed_scene, scene))


def _watchable(player: Player) -> tuple[Scene, memory.RehearsalResult] | None:
    fight = memory.rehearsed_fight(player)
    setup = fight[0].setup if fight else None
    return fight if setup and setup.map_id in MAPS and can_play(setup.rules) else None
