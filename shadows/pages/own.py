"""A player's own shadow: what it has taken from them, its link and its challengers."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.access import PlayerRequest, player_required
from arena.shadowing import RUNS_NEEDED
from shadows import challenges, links
from shadows.pages.addresses import is_local, public_address
from shadows.scouting import report_on


@require_safe
@player_required
def shadow(request: PlayerRequest) -> HttpResponse:
    report, link = report_on(request.user), links.live_link(request.user)
    if report is None:
        return render(request, "shadows/none_yet.html", {"runs_needed": RUNS_NEEDED, "link": link})
    address = public_address(request, link.get_absolute_url()) if link else ""
    picks = report.shadow.persona.weapon
    context = {
        "report": report,
        "picks": picks if isinstance(picks, tuple) else (),
        "link": link,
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


@require_POST
@player_required
def withdraw(request: PlayerRequest) -> HttpResponse:
    if links.withdraw(request.user, request.POST.get("token", "")):
        messages.success(request, "Withdrawn. That link no longer works.")
    return redirect("shadows:own")
