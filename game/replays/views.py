"""The replay page, and the frames of each of its attempts."""

from __future__ import annotations

from dataclasses import asdict
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from arena.client_data import client_data
from arena.storage import StorageError
from cases import facade as cases
from game.models import Attempt, Run
from game.replays import prepared, rendering
from game.replays.availability import DAMAGED, why_unavailable
from game.replays.captions import ending_of, result_of
from game.replays.responses import frames_response, gone
from game.replays.spoilers import SPOILER, would_spoil
from scores.boards import is_public


@require_safe
def replay(request: HttpRequest, run_id: int) -> HttpResponse:
    run, owner = _watchable(request, run_id)
    attempts = list(run.attempts.defer("tape"))
    spoiler = would_spoil(run, request.user.pk)
    unavailable = SPOILER if spoiler else why_unavailable(run, attempts)
    try:
        listings = [] if unavailable else [_listing(one, request.user.pk) for one in attempts]
    except StorageError:
        unavailable, listings = DAMAGED, []
    config = {
        "run": run.pk,
        "callsign": run.player.callsign,
        "map": run.map_id,
        "owner": owner,
        "arena": client_data() if unavailable else client_data(run.rules_version),
        "attempts": listings,
        "kind": run.kind,
        "difficulty": run.difficulty,
        "opponent": run.opponent,
        "showdown": run.showdown,
        "look": asdict(cases.look_in(run.pk, with_kit=owner)),
    }
    context = {"run": run, "owner": owner, "unavailable": unavailable, "config": config}
    context |= {"result": result_of(run, request.user.pk), "spoiler": spoiler}
    return render(request, "game/replay.html", context)


@require_safe
# A browser may keep its copy but must ask each time, since a replay can be erased or hidden.
@cache_control(private=True, no_cache=True)
def frames(request: HttpRequest, run_id: int, number: int) -> HttpResponse:
    run, owner = _watchable(request, run_id)
    if would_spoil(run, request.user.pk):
        return JsonResponse({"message": SPOILER}, status=403)
    attempt = get_object_or_404(run.attempts.defer("stored_record"), number=number)
    if unavailable := why_unavailable(run, [attempt]):
        return gone(unavailable)
    name = prepared.name_of(attempt, for_owner=owner)
    return frames_response(request, name, partial(rendering.compressed, attempt, for_owner=owner))


def _watchable(request: HttpRequest, run_id: int) -> tuple[Run, bool]:
    """The run, and whether the visitor may see both sides. A private run looks like none."""
    # An open run is left out even for its owner: the enemy's view would give the plan away.
    finished = Run.objects.ended().select_related("player")
    run = get_object_or_404(finished, pk=run_id)
    owner = run.watchable_by(request.user)
    if not (owner or is_public(run.pk)):
        raise Http404
    return run, owner


def _listing(attempt: Attempt, viewer_id: int | None) -> dict[str, Any]:
    record, setup = attempt.record, attempt.setup
    return {
        "number": attempt.number,
        "level": attempt.level,
        "stage": attempt.stage,
        "weapon": setup.weapon,
        "perks": setup.perks,
        "twist": setup.twist,
        "outcome": attempt.outcome,
        "ending": ending_of(attempt, viewer_id),
        "ticks": record.ticks,
        "url": reverse("replay-frames", args=[attempt.run_id, attempt.number]),
    }
