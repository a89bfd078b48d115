"""The line for a full arena.

It is kept in the database, and a player holds their place by saying hello again. So one line
serves every process, and a client needs only to retry as it would after any other refusal.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from django.db.models import QuerySet
from django.utils import timezone

from game.durability import without_waiting_for_disk
from game.live.refusals import RefusedError, WaitError
from game.models import Run, SavedMatch
from game.transports import seats

Transport = Literal["websocket", "http"]

STILL_THERE = timedelta(seconds=10)
"""Someone who has not asked for this long holds nobody up."""
PLACE_KEPT = timedelta(minutes=2)
JUST_PLAYING = 2 * seats.KEPT_FOR
HEAD_START = timedelta(days=1)
"""For a player who came back too late for their seat, or to another worker than it is on."""


@dataclass(frozen=True)
class Arrival:
    saved: SavedMatch
    transport: Transport
    since: datetime
    ahead: int
    kept: dict[int, str]
    """The room, for each player who has a seat kept."""

    def kept_in(self, room: str) -> set[int]:
        return {player_id for player_id, where in self.kept.items() if where == room}


def save_of(player_id: int, run_id: int | None) -> QuerySet[SavedMatch]:
    return SavedMatch.objects.filter(run__in=Run.objects.open().named(player_id, run_id))


def arrive(player_id: int, run_id: int | None, transport: Transport) -> Arrival:
    saved = save_of(player_id, run_id).defer("state", "tape", "stored_setup").first()
    if saved is None:
        raise RefusedError("no-run")
    now, kept = timezone.now(), seats.kept()
    since = _waiting_since(saved, now, seat_kept=player_id in kept)
    ahead = SavedMatch.objects.filter(
        waiting_for=transport, asked_at__gt=now - STILL_THERE, waiting_since__lt=since
    )
    return Arrival(saved, transport, since, ahead.count(), kept)


def keep_place(arrival: Arrival) -> WaitError:
    with without_waiting_for_disk():
        SavedMatch.objects.filter(pk=arrival.saved.pk).update(
            waiting_for=arrival.transport, waiting_since=arrival.since, asked_at=timezone.now()
        )
    return WaitError(arrival.ahead + 1)


def _waiting_since(saved: SavedMatch, now: datetime, *, seat_kept: bool) -> datetime:
    if saved.waiting_since and saved.asked_at and now - saved.asked_at < PLACE_KEPT:
        return saved.waiting_since
    was_playing = saved.epoch > 0 and now - saved.saved_at < JUST_PLAYING
    return now - HEAD_START if was_playing or seat_kept else now
