"""The title screen, where typing a callsign is enough to play."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts import callsigns
from accounts.forms import CallsignForm
from accounts.repeats import repeatable
from accounts.sessions import holder
from memory import facade as memory


@require_http_methods(["GET", "HEAD", "POST"])
@repeatable
def start(request: HttpRequest) -> HttpResponse:
    player = holder(request.session)
    if "suggest" in request.POST:
        form = CallsignForm(initial={"callsign": callsigns.suggest()})
    elif request.method == "POST":
        form = CallsignForm(request.POST, held=player)
    else:
        form = CallsignForm(initial={"callsign": player.callsign if player else ""})
    form.fields["callsign"].widget.attrs["autofocus"] = player is None
    leaving = False
    if form.is_valid():
        if player and player.answers_to(form.cleaned_data["callsign"]):
            return redirect("briefing")
        # Before the old callsign is left, its player is shown the way back to it.
        leaving = player is not None and "leave" not in request.POST
        if not leaving and form.sign_up(request):
            return redirect("briefing")
    context = {
        "form": form,
        "leaving": leaving,
        "banned": player is not None and not player.is_active,
        "runs": memory.current_briefing(player).runs if player and player.is_active else 0,
    }
    return render(request, "game/start.html", context, status=form.status)
