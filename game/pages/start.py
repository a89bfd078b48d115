"""The title screen, where typing a callsign is enough to play."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import callsigns
from accounts.forms import CallsignForm
from accounts.models import Player
from accounts.repeats import repeatable
from memory import facade as memory


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@repeatable()
def start(request: HttpRequest) -> HttpResponse:
    player = request.user if isinstance(request.user, Player) else None
    if "suggest" in request.POST:
        form = CallsignForm(initial={"callsign": callsigns.suggest()})
    elif request.method == "POST":
        form = CallsignForm(request.POST)
    else:
        form = CallsignForm(initial={"callsign": player.callsign if player else ""})
    form.fields["callsign"].widget.attrs["autofocus"] = player is None
    would_lose_callsign = False
    if form.is_valid():
        if player and _is_own(player, form.cleaned_data["callsign"]):
            return redirect("briefing")
        # With no password, this browser's cookie is the only way back to the old callsign.
        unprotected = player is not None and not player.has_usable_password()
        would_lose_callsign = unprotected and "leave" not in request.POST
        if not would_lose_callsign and form.sign_up(request):
            return redirect("briefing")
    context = {
        "form": form,
        "would_lose_callsign": would_lose_callsign,
        "runs": memory.current_briefing(player).runs if player else 0,
    }
    status = 429 if form.has_error("callsign", "limit") else 200
    return render(request, "game/start.html", context, status=status)


def _is_own(player: Player, typed: str) -> bool:
    return callsigns.fold(typed) == callsigns.fold(player.callsign)
