"""A player's cases. An address holds only a case's number, so it can open nobody else's."""

from __future__ import annotations

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from accounts.access import PlayerRequest, player_required
from cases.file import file_of


@require_safe
@player_required
def cases(request: PlayerRequest) -> HttpResponse:
    closed = request.user.cases.exclude(closed_at=None).reverse()
    return render(request, "cases/cases.html", {"closed": closed})


@require_safe
@player_required
def file(request: PlayerRequest, number: int) -> HttpResponse:
    case = get_object_or_404(request.user.cases.exclude(closed_at=None), number=number)
    return render(request, "cases/file.html", {"file": file_of(case)})
