"""The dossier, the trace, and the status that open pages poll while memory is at work."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING

from accounts.access import PlayerRequest, player_required
from arena.maps import MAPS
from memory import facade
from memory.pages.asking import ask_context
from memory.pages.context import briefing_context, memory_context
from memory.pages.footwork_drawing import FootworkDrawing
from memory.pages.map_drawing import MapDrawing
from memory.pages.tally_chart import columns
from memory.pages.timeline import timeline
from memory.telling.perks import leaned_on

PERK_RUNS = 4
"""How many of the latest runs are counted as evidence for a perk."""


@require_safe
@player_required
def dossier(request: PlayerRequest) -> HttpResponse:
    history = facade.history(request.user)
    habits = list(history.habits.values())
    remembered = memory_context(request.user)
    briefing = remembered["briefing"]
    latest = facade.latest_runs(request.user, PERK_RUNS) if briefing.plan.ready_for else []
    context = {
        "whole": True,
        "leaned_on": leaned_on(briefing.plan, latest),
        "timeline": timeline(briefing.chronicle.moments),
        "calls": columns(briefing.insight.tally_by_run),
        "footwork_drawing": FootworkDrawing(briefing.insight.landings),
        "map_drawings": [
            MapDrawing(arena, history.heatmaps.get(arena.id, ())) for arena in MAPS.values()
        ],
        "habits": list(zip(history.habits, habits, [None, *habits], strict=False)),
    }
    context |= remembered | ask_context(request.user)
    return render(request, "memory/dossier.html", context)


@require_safe
@player_required
def trace(request: PlayerRequest) -> HttpResponse:
    player = request.user
    context = {"made": facade.walkthrough(player), "status": facade.status(player)}
    return render(request, "memory/trace.html", {"subject": player, **context})


@require_safe
@player_required
def memory_status(request: PlayerRequest) -> HttpResponse:
    """A page that shows a briefing sends its version, and gets the newer one when there is one."""
    status = facade.status(request.user)
    context: dict[str, object] = {"status": status, "whole": "whole" in request.GET}
    if request.GET.get("version") not in (None, str(status.version)):
        context |= briefing_context(request.user, facade.current_briefing(request.user))
    code = HTMX_STOP_POLLING if status.final else 200
    return render(request, "memory/poll.html", context, status=code)
