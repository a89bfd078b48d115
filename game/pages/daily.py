"""The button that starts the daily run."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.access import PlayerRequest, player_required
from game import clerk, lifecycle
from scores.boards import today

DAY_OVER = "That daily run has closed, so nothing was started. This is today's."


@require_POST
@player_required
def start_daily(request: PlayerRequest) -> HttpResponse:
    # A page from before midnight must not spend today's ranked try on a run that it did not show.
    day = today().isoformat()
    if request.POST.get("day", day) != day:
        messages.info(request, DAY_OVER)
        return redirect("daily")
    return redirect(clerk.call(lifecycle.start_daily, request.user).play_url)
