"""The match protocol over HTTP: each request is a batch of messages, and gets a batch back."""

from __future__ import annotations

import logging
from datetime import timedelta
from time import time

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_POST
from pydantic_core import to_json

from game import metrics, saves
from game.live.limits import MAX_MESSAGE_BYTES, Allowance
from game.live.messages import PROTOCOLS, Exchange, Hello, MalformedError, Outgoing, parse_exchange
from game.live.refusals import RefusedError
from game.models import SavedMatch
from game.transports import outages, seats, waiting
from game.transports.checkouts import Checkout, OutdatedError

logger = logging.getLogger(__name__)

HEARD_WITHIN = timedelta(seconds=5)
"""A match over HTTP has no connection, so it counts as live for this long after an exchange."""
LONGEST_GAP = timedelta(seconds=30)
"""Between two exchanges of one client, with all its retries."""


@require_POST
def exchange(request: HttpRequest) -> HttpResponse:
    try:
        with metrics.EXCHANGE_TIME.time():
            return _reply(*_serve(_player_id(request), _read(request)))
    except MalformedError as error:
        return _reply(None, [error.as_message()], status=400)
    except RefusedError as refusal:
        return refuse(outages.true_cause(refusal, timezone.now() - LONGEST_GAP))
    except DatabaseError as error:
        logger.warning("An exchange could not be saved: %s", error)
        outages.note_failed_save()
        return refuse(RefusedError("unavailable"))


def _player_id(request: HttpRequest) -> int:
    if request.user.pk is None or not request.user.is_active:
        raise RefusedError("signed-out")
    return int(request.user.pk)


def _read(request: HttpRequest) -> Exchange:
    body = request.read(MAX_MESSAGE_BYTES + 1)
    if len(body) > MAX_MESSAGE_BYTES:
        raise RefusedError("too-large")
    return parse_exchange(body)


def _serve(player_id: int, batch: Exchange) -> tuple[int, list[Outgoing]]:
    hello = next((message for message in batch.messages if isinstance(message, Hello)), None)
    if hello and hello.protocol in PROTOCOLS:
        batch.run = hello.run or batch.run
        checkout = _admit(player_id, batch.run)
    elif hello or batch.epoch is None:
        raise RefusedError("protocol")
    else:
        checkout = Checkout.take(player_id, batch.run, batch.epoch, batch.exchange)
    while True:
        try:
            return checkout.ticket.epoch, _play(checkout, batch)
        except OutdatedError:
            checkout = Checkout.load(player_id, checkout.ticket.run_id, checkout.ticket.epoch)


def _play(checkout: Checkout, batch: Exchange) -> list[Outgoing]:
    match, now = checkout.match, time()
    if not checkout.allowance.spend(max(len(batch.messages), 1), now):
        raise RefusedError("too-fast")
    found_unsettled = match.unsettled
    if batch.exchange > checkout.exchange:
        for message in batch.messages:
            match.handle(message, now)
        match.advance(now)
    elif not found_unsettled:
        match.announce(now)
        checkout.save_allowance()
        return match.drain()
    if match.state.level and match.state.level.outcome and not found_unsettled:
        # If this request dies from here on, its retry finds the ended level and settles it. Only
        # once, or a late twin could bring back a level that has been put away.
        checkout.save(batch.exchange)
    if match.unsettled:
        saves.settle(checkout.ticket, match, time)
    messages = match.drain()
    if match.state.phase != "over":
        checkout.save(batch.exchange)
        checkout.put_back(batch.run)
    elif seats.offers_another_try(match.state.standing.result):
        seats.keep(checkout.ticket.player_id, seats.HTTP)
    return messages


def _admit(player_id: int, run_id: int | None) -> Checkout:
    arrival = waiting.arrive(player_id, run_id, "http")
    spent_until = arrival.saved.allowance_spent_until
    if not Allowance(spent_until).spend(1, time()):
        raise RefusedError("too-fast")
    if not _has_seat(player_id, arrival):
        raise waiting.keep_place(arrival)
    ticket, match = saves.claim(player_id, arrival.saved.pk)
    if player_id in arrival.kept:
        seats.let_go(player_id)
    return Checkout(ticket, match, 0, Allowance(spent_until))


def _has_seat(player_id: int, arrival: waiting.Arrival) -> bool:
    """A client over HTTP never says that it has gone, so silence starts its seat being kept."""
    now = timezone.now()
    recent = SavedMatch.objects.filter(exchange__gt=0, saved_at__gt=now - seats.KEPT_FOR)
    matches = list(recent.values_list("pk", "run__player", "saved_at"))
    live = {run_id: whose for run_id, whose, at in matches if now - at < HEARD_WITHIN}
    quiet = {whose for _, whose, _ in matches}.difference(live.values())
    kept = quiet | arrival.kept_in(seats.HTTP)
    if arrival.saved.pk in live or player_id in kept:
        return True
    return bool(arrival.ahead < settings.MAX_HTTP_MATCHES - len(live) - len(kept))


def refuse(refusal: RefusedError) -> HttpResponse:
    metrics.REFUSALS.labels(refusal.reason).inc()
    return _reply(None, [refusal.as_message()], status=refusal.terms.status)


def _reply(epoch: int | None, messages: list[Outgoing], status: int = 200) -> HttpResponse:
    body = to_json({"epoch": epoch, "messages": messages})
    return HttpResponse(body, content_type="application/json", status=status)
