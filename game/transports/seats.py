"""Seats that are kept for a moment, through a refresh or from a drill to its next try.

A seat belongs to a room: one process for sockets, or the whole site for HTTP. It is kept in the
database, so that it is let go as soon as its player sits down in any other room.
"""

from __future__ import annotations

import logging
import secrets
from datetime import timedelta

from django.db import Error as DatabaseError
from django.utils import timezone

from game.durability import without_waiting_for_disk
from game.live.state import Result
from game.models import KeptSeat

logger = logging.getLogger(__name__)

KEPT_FOR = timedelta(seconds=20)
"""Long enough to read a drill's verdict and load a page."""
HTTP = "http"
THIS_PROCESS = secrets.token_hex(8)


def offers_another_try(result: Result | None) -> bool:
    return result is not None and bool(result.retry) and result.outcome != "abandoned"


def keep(player_id: int, room: str) -> None:
    """Failing costs only the seat, so it must not stop a player hearing how their match ended."""
    seat = KeptSeat(player_id=player_id, room=room)
    try:
        with without_waiting_for_disk():
            KeptSeat.objects.filter(left_at__lte=timezone.now() - KEPT_FOR).delete()
            seat.save()
    except DatabaseError as error:
        logger.info("The seat of player %d was not kept: %s", player_id, error)


def let_go(player_id: int) -> None:
    with without_waiting_for_disk():
        KeptSeat.objects.filter(player=player_id).delete()


def kept() -> dict[int, str]:
    """The room, for each player who has a seat kept."""
    now = timezone.now()
    # With an upper bound, or setting the clock back would keep seats for as long.
    recent = KeptSeat.objects.filter(left_at__range=(now - KEPT_FOR, now + KEPT_FOR))
    return dict(recent.values_list("player", "room"))
