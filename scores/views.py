"""The leaderboards and a player's own history."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import PlayerRequest, player_required
from accounts.models import Player
from arena.maps import MAPS
from scores.boards import LOWEST_RANK, Board, DailyBoard, today
from scores.forms import BoardForm, DayForm, PageForm
from scores.paging import page_of
from scores.tiers import TIERS, TODAY, Tier


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    form = BoardForm(request.GET)
    if not form.is_valid():
        return _refuse(request, form)
    choices = {"maps": MAPS.values(), "tiers": _tiers_to_offer()}
    return render(request, "scores/leaderboard.html", _shown(request, form.board(), form) | choices)


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    form = DayForm(request.GET)
    if not form.is_valid():
        return _refuse(request, form)
    board = DailyBoard(day=form.cleaned_data["day"])
    earlier, later = board.neighbours()
    days = {"today": today(), "earlier": earlier, "later": later}
    return render(request, "scores/daily.html", _shown(request, board, form) | days)


@require_safe
@player_required
def history(request: PlayerRequest) -> HttpResponse:
    form = PageForm(request.GET)
    if not form.is_valid():
        return _refuse(request, form)
    scores = request.user.scores.order_by("-finished_at", "-pk")
    return render(request, "scores/history.html", {"page": page_of(scores, form.page_number())})


def _shown(request: HttpRequest, board: Board, form: PageForm) -> dict[str, Any]:
    return {
        "board": board,
        "page": page_of(board.rows(), form.page_number()),
        "placing": board.placing(request.user) if isinstance(request.user, Player) else None,
        "lowest_rank": LOWEST_RANK,
    }


def _tiers_to_offer() -> list[Tier]:
    """Earlier rules are offered only on a site that has scores from them."""
    return [
        tier
        for tier in TIERS.values()
        if tier.rules_version == TODAY or Board(tier=tier).rows().exists()
    ]


def _refuse(request: HttpRequest, form: forms.Form) -> HttpResponse:
    causes = (f"{field.label}: {field.errors[0]}" for field in form if field.errors)
    context = {"status": 400, "title": "Garbled request", "message": " ".join(causes)}
    return render(request, "refused.html", context, status=400)
