"""Lets a view count on having a player."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, cast

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import Player
from accounts.repeats import void_receipts
from accounts.sessions import holder

P = ParamSpec("P")

BANNED = "This callsign is banned from the arena."


class PlayerRequest(HttpRequest):
    user: Player


def player_required(
    view: Callable[Concatenate[PlayerRequest, P], HttpResponseBase],
) -> Callable[Concatenate[HttpRequest, P], HttpResponseBase]:
    """Sends a visitor to the start page, and tells a banned player that they are."""

    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return _turn_away(request)
        if "seen" not in request.session:
            void_receipts(request.user)
        _renew_cookie(request)
        return view(cast(PlayerRequest, request), *args, **kwargs)

    return guarded


def is_banned(request: HttpRequest) -> bool:
    player = holder(request.session)
    return player is not None and not player.is_active


def _turn_away(request: HttpRequest) -> HttpResponse:
    if request.headers.get("HX-Request"):
        # A plain redirect would put the whole start page inside the panel that asked.
        return HttpResponseClientRedirect(reverse("start"))
    if is_banned(request):
        context = {"title": "Banned", "message": BANNED}
        return render(request, "refused.html", context, status=403)
    return redirect("start")


def _renew_cookie(request: HttpRequest) -> None:
    """Once a day, so that a browser stays signed in for as long as it is played in."""
    today = timezone.now().date().isoformat()
    if request.session.get("seen") != today:
        request.session["seen"] = today
