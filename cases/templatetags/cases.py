"""The case on other apps' pages. Tags, because memory's pages cannot import this app."""

from __future__ import annotations

from textwrap import wrap
from typing import Any

from django import template

from accounts.models import Player
from cases import facade
from cases.look import look_of
from cases.models import RUNS_IN_A_CASE, Entry
from cases.portrait import svg
from cases.portrait.face import Face, face_of
from memory import facade as memory
from memory.telling.voice.character import tone_of

CAPTION_WIDTH = 46

register = template.Library()
register.filter("drawn", svg.markup)
register.filter("close_up", svg.view_of)


@register.filter
def caption_lines(text: str) -> list[str]:
    """SVG does not wrap text by itself."""
    return wrap(text, CAPTION_WIDTH)


@register.simple_tag(takes_context=True)
def present_face(context: template.Context) -> Face:
    player: Player = context["user"]
    briefing = memory.current_briefing(player)
    return face_of(look_of(briefing, facade.open_case(player).marks), tone_of(briefing.chronicle))


@register.inclusion_tag("cases/parts/portrait.html", takes_context=True)
def portrait(context: template.Context) -> dict[str, Any]:
    return {"face": present_face(context)}


@register.inclusion_tag("cases/parts/progress.html", takes_context=True)
def case_progress(context: template.Context) -> dict[str, Any]:
    progress = facade.progress_of(facade.open_case(context["user"]))
    return {"progress": progress, "places": range(1, RUNS_IN_A_CASE + 1)}


@register.simple_tag(takes_context=True)
def showdown_due(context: template.Context) -> bool:
    return facade.progress_of(facade.open_case(context["user"])).shadow is not None


@register.inclusion_tag("cases/parts/outcome.html")
def case_outcome(run: Any) -> dict[str, Any]:
    """What a run that has ended did for its case."""
    entry = Entry.objects.filter(run_id=run.pk).select_related("case").first()
    if entry is None or entry.number is None:
        return {"entry": entry}
    return {
        "entry": entry,
        "closed_it": entry.case.closed_at and entry == entry.case.counted.last(),
        "runs": RUNS_IN_A_CASE,
        "before_showdown": entry.number == RUNS_IN_A_CASE - 1 == entry.case.counted.count(),
    }
