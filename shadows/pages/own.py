"""A player's own shadow: what it has taken from them, its link and its challengers."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import PlayerRequest, player_required
from arena.shadowing import RUNS_NEEDED
from shadows import challenges, links
from shadows.pages.addresses import is_local, public_address
from shadows.scouting import report_on


@require_safe
@player_required
def shadow(request: PlayerRequest) -> HttpResponse:
    report, link = report_on(request.user), links.live_link(request.user)
    context: dict[str, Any] = {"link": link, "fought": challenges.fights_by(request.user)}
    if report is None:
        return render(request, "shadows/none_yet.html", context | {"runs_needed": RUNS_NEEDED})
    address = public_address(request, link.get_absolute_url()) if link else ""
    picks = report.shadow.persona.weapon
    context |= {
        "report": report,
        "picks": picks if isinstance(picks, tuple) else (),
        "address": address,
        "local_only": is_local(address),
        "fights": challenges.fights_against(request.user),
    }
    return render(request, "shadows/own.html", context)


@require_POST
@player_required
def fight_own(request: PlayerRequest) -> HttpResponse:
    fight = challenges.start(request.user)
    return redirect(fight.play_url if fight else "shadows:own")


@require_POST
@player_required
def share(request: PlayerRequest) -> HttpResponse:
    links.share(request.user)
    return redirect(f"{reverse('shadows:own')}#challenge")


@require_http_methods(["GET", "HEAD", "POST"])
@player_required
def withdraw(request: PlayerRequest) -> HttpResponse:
    """Asks first, since no link comes back."""
    if request.method == "POST":
        if links.withdraw(request.user, request.POST.get("token", "")):
            messages.success(request, "Withdrawn. That link no longer works.")
    elif link := links.live_link(request.user):
        context = {"link": link, "in_progress": links.fights_in_progress(link).count()}
        return render(request, "shadows/withdraw.html", context)
    return redirect("shadows:own")
