"""The briefing, which starts a run, and the button that erases what it shows."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.access import PlayerRequest, player_required
from arena.maps import DEFAULT_MAP, MAPS
from arena.terms import DIFFICULTIES
from game import clerk
from game.difficulty import invitation_after, latest_run, latest_scored, usual_difficulty
from game.models import Run
from game.pages.orders import Launch, erase_unless_played_since
from memory import facade as memory
from memory.pages.context import memory_context
from memory.pages.map_drawing import MapDrawing

ALREADY_STARTED = "You have started a run since that page was loaded, so it was not replaced."
PLAYED_SINCE = "You have started a run since that page was loaded, so nothing was erased."


class DatedForm(forms.Form):
    latest = forms.IntegerField(
        required=False, error_messages={"invalid": "That page was not recognised. Try again."}
    )


class LaunchForm(DatedForm):
    map = forms.ChoiceField(
        choices=lambda: [(arena.id, arena.name) for arena in MAPS.values()],
        error_messages={
            "required": "Choose a map.",
            "invalid_choice": "There is no such map. Choose one of those below.",
        },
    )
    version = forms.IntegerField(
        required=False,
        error_messages={"invalid": "That briefing was not recognised. This is the current one."},
    )
    difficulty = forms.TypedChoiceField(
        choices=[(name, name) for name in DIFFICULTIES],
        required=False,
        empty_value="normal",
        error_messages={
            "invalid_choice": "There is no such difficulty. Choose one of those below."
        },
    )


@require_http_methods(["GET", "HEAD", "POST"])
@player_required
def briefing(request: PlayerRequest) -> HttpResponse:
    player = request.user
    form = LaunchForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        launch = Launch(**form.cleaned_data)
        if launch.is_met_by(launch.carry_out(player)):
            return redirect("play")
        messages.warning(request, ALREADY_STARTED)
        return redirect("briefing")
    latest = latest_run(player)
    asked = request.POST or request.GET
    maps = (asked.get("map"), latest and latest.map_id, DEFAULT_MAP)
    difficulties = (asked.get("difficulty"), usual_difficulty(player))
    context = {
        "form": form,
        "map_drawings": [MapDrawing(arena) for arena in MAPS.values()],
        "chosen_map": next(map_id for map_id in maps if map_id in MAPS),
        "difficulties": DIFFICULTIES,
        "chosen_difficulty": next(name for name in difficulties if name in DIFFICULTIES),
        "invitation": invitation_after(latest),
        "latest_run": latest,
        "open_run": latest if latest and latest.is_open else None,
        "kept_hours": settings.ABANDON_AFTER_HOURS,
        **memory_context(player),
    }
    return render(request, "game/briefing.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@player_required
def erase(request: PlayerRequest) -> HttpResponse:
    player = request.user
    form = DatedForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        farewell = clerk.call(erase_unless_played_since, player, form.cleaned_data["latest"])
        if farewell is not None:
            last_words = f" Its last words: “{farewell}”" if farewell else ""
            messages.success(request, f"Erased. The enemy has never heard of you.{last_words}")
            return redirect("briefing")
        form.add_error(None, PLAYED_SINCE)
    context = {
        "form": form,
        "runs": memory.current_briefing(player).runs,
        "latest_run": latest_scored(player),
        "open_run": Run.objects.open().scored().filter(player=player).first(),
    }
    return render(request, "game/erase.html", context, status=400 if form.errors else 200)
