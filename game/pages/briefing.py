"""The briefing, which starts a run, and the button that erases what it shows."""

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import PlayerRequest, player_required
from accounts.models import Player
from arena.maps import DEFAULT_MAP, MAPS
from arena.terms import DIFFICULTIES
from game import lifecycle
from game.difficulty import invitation_after, latest_run, usual_difficulty
from game.models import Run
from memory import facade as memory
from memory.pages.context import memory_context
from memory.pages.map_drawing import MapDrawing

ALREADY_STARTED = "You have started a run since that page was loaded, so it was not replaced."
PLAYED_SINCE = "You have started a run since that page was loaded, so nothing was erased."


class DatedForm(forms.Form):
    """Names the latest run that its page knew of, so that sent again it spares any later one."""

    latest = forms.IntegerField(
        required=False, error_messages={"invalid": "That page was not recognised. Try again."}
    )

    def predates(self, run: Run | None) -> bool:
        latest = self.cleaned_data["latest"]
        return run is not None and latest is not None and run.pk > latest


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

    def asks_for(self, run: Run) -> bool:
        chosen = self.cleaned_data
        return (run.map_id, run.difficulty) == (chosen["map"], chosen["difficulty"])


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@player_required
def briefing(request: PlayerRequest) -> HttpResponse:
    player = request.user
    form = LaunchForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if form.asks_for(_launch(player, form)):
            return redirect("play")
        messages.warning(request, ALREADY_STARTED)
        return redirect("briefing")
    latest = latest_run(player)
    asked = request.POST or request.GET
    maps = (asked.get("map"), latest and latest.map_id, DEFAULT_MAP)
    difficulties = (asked.get("difficulty"), usual_difficulty(player))
    context = {
        "form": form,
        "plates": [MapDrawing(arena) for arena in MAPS.values()],
        "chosen_map": next(map_id for map_id in maps if map_id in MAPS),
        "difficulties": DIFFICULTIES,
        "chosen_difficulty": next(name for name in difficulties if name in DIFFICULTIES),
        "invitation": invitation_after(latest),
        "latest_run": latest,
        "open_run": latest if latest and latest.is_open else None,
        **memory_context(player),
    }
    return render(request, "game/briefing.html", context, status=400 if form.errors else 200)


@transaction.atomic
def _launch(player: Player, form: LaunchForm) -> Run:
    """A new run, unless the open one is what an earlier sending of this form began."""
    lifecycle.lock_player(player)
    chosen, run = form.cleaned_data, lifecycle.open_run(player)
    if run and form.predates(run):
        return run
    if run and chosen["latest"] is None and form.asks_for(run) and not run.attempts.exists():
        return run
    shown = memory.current_briefing(player, chosen["version"])
    return lifecycle.start_run(player, chosen["map"], shown, difficulty=chosen["difficulty"])


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@player_required
def erase(request: PlayerRequest) -> HttpResponse:
    player = request.user
    form = DatedForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with transaction.atomic():
            lifecycle.lock_player(player)
            if not form.predates(latest_run(player)):
                farewell = lifecycle.erase_memory(player)
                last_words = f" Its last words: “{farewell}”" if farewell else ""
                messages.success(request, f"Erased. The enemy has never heard of you.{last_words}")
                return redirect("briefing")
        form.add_error(None, PLAYED_SINCE)
    context = {
        "form": form,
        "runs": memory.current_briefing(player).runs,
        "latest_run": latest_run(player),
        "open_run": lifecycle.open_run(player),
    }
    return render(request, "game/erase.html", context, status=400 if form.errors else 200)
