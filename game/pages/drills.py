"""A drill's page, which starts it. A visitor chooses a callsign on the way."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts import callsigns
from accounts.access import is_banned
from accounts.forms import CallsignForm
from accounts.models import Player
from accounts.repeats import repeatable
from arena.play.drills import DRILLS, Drill
from game import lifecycle
from game.contests.drill import verdict_on
from game.difficulty import usual_difficulty
from game.models import Run


@require_http_methods(["GET", "HEAD", "POST"])
@repeatable
def drill(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in DRILLS:
        raise Http404
    player = request.user if isinstance(request.user, Player) else None
    if player is None and is_banned(request):
        return redirect("briefing")
    # "Practise this" sends no callsign, and a visitor is then asked for one.
    sent = request.POST if "callsign" in request.POST else None
    form = CallsignForm(sent, initial={"callsign": callsigns.suggest()})
    if request.method == "POST" and (player := player or form.sign_up(request)):
        fight = lifecycle.start_fight(
            player,
            Run.Kind.DRILL,
            DRILLS[kind].map_id,
            drill=kind,
            difficulty=usual_difficulty(player),
        )
        return redirect(fight.play_url)
    context = {
        "drill": DRILLS[kind],
        "form": None if player else form,
        "verdict": player and _last_verdict(player, kind),
        "others": [other for other in DRILLS.values() if _alike(other, DRILLS[kind])],
    }
    return render(request, "game/drill.html", context, status=form.status)


def _alike(other: Drill, drill: Drill) -> bool:
    """Reads are offered beside reads, and lessons beside lessons."""
    return other != drill and bool(other.read) == bool(drill.read)


def _last_verdict(player: Player, kind: str) -> str:
    last = Run.objects.ended().filter(player=player, drill=kind).order_by("pk").last()
    return verdict_on(last) if last else ""
