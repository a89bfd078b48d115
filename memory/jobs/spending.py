"""The daily caps, which count model calls: ours, and those that Cognee makes for us."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from memory.models import Memory, Usage
from memory.services.faults import Fault, Service, ServiceError


@dataclass(frozen=True)
class Price:
    """In model calls. Cognee retries a failing model for minutes, and tells us nothing of it."""

    service: Service
    answered: int
    failed: int


UPLOAD = Price("cognee", answered=1, failed=36)
RECALL = Price("cognee", answered=2, failed=36)
PLAN = Price("model", answered=1, failed=1)

LONGEST_RECALL = timedelta(minutes=10)
"""How long Cognee may go on with a recall that we have stopped waiting for."""
USAGE_KEPT = timedelta(days=30)


@contextmanager
def paying(price: Price, player_id: int) -> Iterator[None]:
    """Charges for a failure first and gives back the rest, so a killed worker has paid too."""
    day = timezone.now().date()
    _charge(price, player_id, day)
    try:
        yield
    except ServiceError as error:
        if error.billed:
            error.cost = price.answered if error.fault == Fault.NONSENSE else price.failed
        _give_back(price.failed - error.cost, player_id, day)
        raise
    _give_back(price.failed - price.answered, player_id, day)


@contextmanager
def recalling(memory: Memory) -> Iterator[None]:
    """Pays for a recall, unless Cognee may still be busy with this player's last."""
    row, now = Memory.objects.filter(pk=memory.pk), timezone.now()
    until = row.values_list("recalling_until", flat=True).first()
    if until and until > now:
        left = (until - now).total_seconds()
        raise ServiceError("cognee", Fault.OCCUPIED, "A recall timed out.", retry_after=left)
    try:
        with paying(RECALL, memory.player_id):
            yield
    except ServiceError as error:
        if error.fault == Fault.TIMEOUT:
            row.update(recalling_until=timezone.now() + LONGEST_RECALL)
        raise


def next_day() -> datetime:
    return datetime.combine(timezone.now().date() + timedelta(days=1), time.min, UTC)


def drop_old_usage() -> None:
    Usage.objects.filter(day__lt=timezone.now().date() - USAGE_KEPT).delete()


@transaction.atomic
def _charge(price: Price, player_id: int, day: date) -> None:
    caps = (
        (player_id, "DAILY_CALLS_PER_PLAYER", settings.DAILY_CALLS_PER_PLAYER),
        (None, "DAILY_CALLS_TOTAL", settings.DAILY_CALLS_TOTAL),
    )
    for payer, name, cap in caps:
        # To keep room for a failure under a very low cap would leave none for play.
        room = price.failed if cap >= 2 * price.failed else price.answered
        usage, _ = Usage.objects.get_or_create(day=day, player_id=payer)
        affordable = Usage.objects.filter(pk=usage.pk, calls__lte=cap - room)
        if not affordable.update(calls=F("calls") + price.failed):
            raise ServiceError(price.service, Fault.ALLOWANCE, f"{name} is {cap}.")


def _give_back(calls: int, player_id: int, day: date) -> None:
    for payer in (Q(player_id=player_id), Q(player=None)):
        Usage.objects.filter(payer, day=day, calls__gte=calls).update(calls=F("calls") - calls)
