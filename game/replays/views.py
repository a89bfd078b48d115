"""The replay page, and the frames of each of its attempts."""

from __future__ import annotations

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from arena.client_data import client_data
from game.models import Attempt, Run
from game.replays import rendering
from game.replays.availability import OLDER_RULES, why_unavailable
from scores.boards import is_public


@require_safe
@never_cache
def replay(request: HttpRequest, run_id: int) -> HttpResponse:
    run, owner = _watchable(request, run_id)
    attempts = list(run.attempts.defer("tape"))
    unavailable = why_unavailable(run, attempts)
    config = {
        "run": run.pk,
        "callsign": run.player.callsign,
        "map": run.map_id,
        "owner": owner,
        "arena": client_data(),
        "attempts": [] if unavailable else [_listing(attempt) for attempt in attempts],
    }
    context = {"run": run, "owner": owner, "unavailable": unavailable, "config": config}
    return render(request, "game/replay.html", context)


@require_safe
@never_cache
def frames(request: HttpRequest, run_id: int, number: int) -> HttpResponse:
    run, owner = _watchable(request, run_id)
    attempt = get_object_or_404(run.attempts, number=number)
    if not attempt.replayable:
        return JsonResponse({"message": OLDER_RULES}, status=410)
    try:
        body = rendering.render(attempt, for_owner=owner)
    except rendering.BusyError:
        message = "Too many replays are being prepared. Try again in a moment."
        return JsonResponse({"message": message}, status=503, headers={"Retry-After": "5"})
    return HttpResponse(body, content_type="application/json")


def _watchable(request: HttpRequest, run_id: int) -> tuple[Run, bool]:
    """The run, and whether the visitor owns it. A private run looks like a missing one."""
    # An open run is left out even for its owner: the enemy's view would give the plan away.
    finished = Run.objects.exclude(outcome=Run.Outcome.OPEN).select_related("player")
    run = get_object_or_404(finished, pk=run_id)
    owner = run.player_id == request.user.pk
    if not (owner or is_public(run.pk)):
        raise Http404
    return run, owner


def _listing(attempt: Attempt) -> dict[str, Any]:
    record = attempt.record
    return {
        "number": attempt.number,
        "level": attempt.level,
        "weapon": attempt.setup.weapon,
        "outcome": attempt.outcome,
        "ticks": record.ticks,
        "url": reverse("replay-frames", args=[attempt.run_id, attempt.number]),
    }
