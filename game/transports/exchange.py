"""The match protocol over HTTP: load the match, apply a batch, advance it, save it."""

from __future__ import annotations

import logging
from datetime import timedelta
from time import time

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from pydantic_core import to_json

from game import metrics, saves
from game.live.limits import MAX_MESSAGE_BYTES, Allowance
from game.live.match import Match
from game.live.messages import PROTOCOL, Exchange, Hello, MalformedError, Outgoing, parse_exchange
from game.live.refusals import RefusedError
from game.models import SavedMatch

logger = logging.getLogger(__name__)

HEARD_WITHIN = timedelta(seconds=5)
"""A match over HTTP has no connection, so it counts as live for this long after an exchange."""


@require_POST
@never_cache
def exchange(request: HttpRequest) -> HttpResponse:
    try:
        with metrics.EXCHANGE_TIME.time():
            return _reply(*_serve(_player_id(request), _read(request)))
    except MalformedError as error:
        return _reply(None, [error.as_message()], status=400)
    except RefusedError as refusal:
        return _refuse(refusal)
    except DatabaseError as error:
        logger.warning("An exchange could not reach the database: %s", error)
        return _refuse(RefusedError("unavailable"))


def _player_id(request: HttpRequest) -> int:
    if request.user.pk is None or not request.user.is_active:
        raise RefusedError("signed-out")
    return int(request.user.pk)


def _read(request: HttpRequest) -> Exchange:
    body = request.read(MAX_MESSAGE_BYTES + 1)
    if len(body) > MAX_MESSAGE_BYTES:
        raise RefusedError("too-large")
    return parse_exchange(body)


@transaction.atomic
def _serve(player_id: int, batch: Exchange) -> tuple[int, list[Outgoing]]:
    """The run's row stays locked throughout, so concurrent requests take turns."""
    hello = next((message for message in batch.messages if isinstance(message, Hello)), None)
    if hello and hello.protocol == PROTOCOL:
        _admit(player_id)
        ticket, match = saves.claim(player_id)
        saved = saves.lock(ticket)
    elif hello or batch.epoch is None:
        raise RefusedError("protocol")
    else:
        saved = saves.lock_open(player_id)
        if saved.epoch != batch.epoch:
            raise RefusedError("taken-over")
        ticket, match = saves.ticket_for(saved), saves.thaw(saved)

    now = time()
    allowance = Allowance(saved.allowance_spent_until)
    if not allowance.spend(max(len(batch.messages), 1), now):
        raise RefusedError("too-fast")
    if batch.exchange > saved.exchange:
        _play(ticket, match, batch, now)
    else:
        match.announce(now)
    if match.state.phase != "over":
        bookkeeping = {
            "exchange": max(batch.exchange, saved.exchange),
            "allowance_spent_until": allowance.spent_until,
        }
        saves.write(ticket, saves.freeze(match) | bookkeeping)
    return ticket.epoch, match.drain()


def _play(ticket: saves.Ticket, match: Match, batch: Exchange, now: float) -> None:
    for message in batch.messages:
        match.handle(message, now)
    match.advance(now)
    if match.unsettled:
        saves.settle(ticket, match, time)


def _admit(player_id: int) -> None:
    live = SavedMatch.objects.filter(exchange__gt=0, saved_at__gt=timezone.now() - HEARD_WITHIN)
    if live.exclude(run__player_id=player_id).count() >= settings.MAX_HTTP_MATCHES:
        raise RefusedError("full")


def _refuse(refusal: RefusedError) -> HttpResponse:
    metrics.REFUSALS.labels(refusal.reason).inc()
    return _reply(None, [refusal.as_message()], status=refusal.terms.status)


def _reply(epoch: int | None, messages: list[Outgoing], status: int = 200) -> HttpResponse:
    body = to_json({"epoch": epoch, "messages": messages})
    return HttpResponse(body, content_type="application/json", status=status)
