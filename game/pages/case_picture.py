"""A case file's picture. It is served from here because `cases` cannot reach the clerk."""

from __future__ import annotations

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from accounts.access import PlayerRequest, player_required
from cases.file import file_of
from cases.models import Case
from game import clerk


@require_safe
@player_required
def case_picture(request: PlayerRequest, number: int) -> HttpResponse:
    picture = clerk.call(_paint, request.user.pk, number)
    if picture is None:
        raise Http404
    disposition = f'attachment; filename="memorium-case-{number}.png"'
    return HttpResponse(picture, "image/png", headers={"Content-Disposition": disposition})


def _paint(player_id: int, number: int) -> bytes | None:
    """In the clerk, so that no process that runs matches loads Pillow or waits for it."""
    from cases.picture import draw_file

    case = Case.objects.filter(player=player_id, number=number).exclude(closed_at=None).first()
    return draw_file(file_of(case)) if case else None
