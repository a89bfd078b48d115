"""The briefing, which starts a run, and the button that erases what it shows."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import PlayerRequest, player_required
from arena.maps import DEFAULT_MAP, MAPS
from game import lifecycle
from memory import facade as memory
from memory.pages.context import memory_context
from memory.pages.map_drawing import Plate


class LaunchForm(forms.Form):
    map = forms.ChoiceField(
        choices=[(arena.id, arena.name) for arena in MAPS.values()],
        error_messages={
            "required": "Choose a map.",
            "invalid_choice": "There is no such map. Choose one of those below.",
        },
    )
    version = forms.IntegerField(
        required=False,
        error_messages={"invalid": "That briefing was not recognised. This is the current one."},
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@player_required
def briefing(request: PlayerRequest) -> HttpResponse:
    player = request.user
    form = LaunchForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        shown = memory.current_briefing(player, form.cleaned_data["version"])
        lifecycle.start_run(player, form.cleaned_data["map"], shown)
        return redirect("play")
    last_map = player.runs.order_by("pk").values_list("map_id", flat=True).last()
    context = {
        "form": form,
        "plates": [Plate(arena) for arena in MAPS.values()],
        "chosen_map": form.data["map"] if form.data.get("map") in MAPS else last_map or DEFAULT_MAP,
        "open_run": lifecycle.open_run(player),
        **memory_context(player),
    }
    return render(request, "game/briefing.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@player_required
def erase(request: PlayerRequest) -> HttpResponse:
    if request.method == "POST":
        lifecycle.erase_memory(request.user)
        messages.success(request, "Erased. The enemy has never heard of you.")
        return redirect("briefing")
    context = {
        "runs": memory.current_briefing(request.user).runs,
        "open_run": lifecycle.open_run(request.user),
    }
    return render(request, "game/erase.html", context)
