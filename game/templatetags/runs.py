"""Pieces about the daily run and perks, for any page of a signed-in player."""

from __future__ import annotations

from typing import Any

from django import template
from django.template import RequestContext

from arena.maps import map_name
from arena.perks import PERKS
from game import feats
from game.daily import Daily
from game.models import FirstTry, Run
from scores.boards import DailyBoard, today
from scores.models import Score
from scores.sharing import daily_line

register = template.Library()


@register.inclusion_tag("game/parts/daily_run.html", takes_context=True)
def daily_run(context: RequestContext, *, board_link: bool = True) -> dict[str, Any]:
    """Without `board_link` it is for the board's own page, which gives the player's place."""
    player, day = context["user"], today()
    begun = Run.objects.open().dailies().filter(player=player).first()
    tried = FirstTry.objects.filter(player=player, day=day).exists()
    return {
        "day": day,
        "map_name": map_name(Daily(day).map_id),
        "begun": begun if begun and begun.playable else None,
        "tried": tried,
        "placing": DailyBoard(day=day).placing(player) if tried and board_link else None,
        "board_link": board_link,
    }


@register.inclusion_tag("game/parts/daily_result.html", takes_context=True)
def daily_result(context: RequestContext, run: Run) -> dict[str, Any]:
    """Nothing, unless it is a daily run that has been scored."""
    score = Score.objects.filter(run_id=run.pk).first() if run.day else None
    if not (run.day and score):
        return {}
    board = DailyBoard(day=run.day)
    rank = board.rank(score) if score.ranked and not score.hidden else None
    address = context.request.build_absolute_uri(board.url)
    return {"board": board, "rank": rank, "line": f"{daily_line(score, rank)} {address}"}


@register.inclusion_tag("game/parts/perk_shelf.html", takes_context=True)
def perk_shelf(context: RequestContext) -> dict[str, Any]:
    pool = feats.pool_of(context["user"].pk)
    return {"perks": sorted(PERKS.values(), key=lambda perk: perk.name not in pool), "pool": pool}
