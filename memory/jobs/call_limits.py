"""Not hammering services: pauses, daily caps and backoff, shared by all workers."""

from __future__ import annotations

import logging
import random
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from memory.models import ErrorCount, Pause, Usage
from memory.services.faults import Fault, Service, ServiceError

logger = logging.getLogger(__name__)

# These are true of the whole service, so every player's calls stop.
PAUSE_SECONDS = {Fault.CREDENTIALS: 600, Fault.QUOTA: 600, Fault.BUSY: 30}
UNBILLED = {*PAUSE_SECONDS, Fault.UNREACHABLE, Fault.REJECTED, Fault.MISSING}

FIRST_RETRY = 5
LONGEST_RETRY = 300
LONGEST_BILLED_RETRY = 3600

USAGE_KEPT = timedelta(days=30)


@contextmanager
def calling(service: Service, despite: Collection[Fault] = ()) -> Iterator[None]:
    """Refuses to start while the service is paused, and records whatever goes wrong."""
    now = timezone.now()
    pause = Pause.objects.filter(service=service, until__gt=now).exclude(kind__in=despite).first()
    if pause:
        left = (pause.until - now).total_seconds()
        raise ServiceError(service, Fault(pause.kind), pause.detail, retry_after=left)
    try:
        yield
    except ServiceError as error:
        _record(error)
        raise


@contextmanager
def paying(service: Service, player_id: int) -> Iterator[None]:
    """Counts one paid call against the player's and the site's daily caps."""
    day = timezone.now().date()
    _spend(service, player_id, day)
    try:
        yield
    except ServiceError as error:
        # Otherwise an outage would use up the day's calls without a single answer.
        if error.fault in UNBILLED:
            mine = Q(player_id=player_id) | Q(player=None)
            Usage.objects.filter(mine, day=day, calls__gt=0).update(calls=F("calls") - 1)
        raise


def retry_at(error: ServiceError | None, failures: int) -> datetime:
    """When to try again after that many earlier failures in a row."""
    billed = error is not None and error.fault not in UNBILLED
    longest = LONGEST_BILLED_RETRY if billed else LONGEST_RETRY
    # Jitter keeps the jobs of one outage from all coming back in the same second.
    backoff = min(FIRST_RETRY * 2 ** min(failures, 20), longest) * random.uniform(0.8, 1)
    asked = error.retry_after if error else None
    return timezone.now() + timedelta(seconds=backoff if asked is None else max(asked, 1))


def lift_pauses() -> None:
    """For when an operator may have mended the cause. A wait that a service asked for stays."""
    Pause.objects.filter(asked_for=False).delete()


def drop_old_usage() -> None:
    Usage.objects.filter(day__lt=timezone.now().date() - USAGE_KEPT).delete()


@transaction.atomic
def _spend(service: Service, player_id: int, day: date) -> None:
    caps = (
        (player_id, "DAILY_CALLS_PER_PLAYER", settings.DAILY_CALLS_PER_PLAYER),
        (None, "DAILY_CALLS_TOTAL", settings.DAILY_CALLS_TOTAL),
    )
    for payer, name, cap in caps:
        usage, _ = Usage.objects.get_or_create(day=day, player_id=payer)
        if not Usage.objects.filter(pk=usage.pk, calls__lt=cap).update(calls=F("calls") + 1):
            tomorrow = datetime.combine(day + timedelta(days=1), time.min, UTC)
            left = (tomorrow - timezone.now()).total_seconds()
            raise ServiceError(service, Fault.ALLOWANCE, f"{name} is {cap}.", retry_after=left)


def _record(error: ServiceError) -> None:
    logger.warning("%s", error)
    counter, _ = ErrorCount.objects.get_or_create(service=error.service, kind=error.fault)
    ErrorCount.objects.filter(pk=counter.pk).update(count=F("count") + 1)
    asked_for = error.retry_after is not None
    seconds = error.retry_after if asked_for else PAUSE_SECONDS.get(error.fault)
    if seconds and error.fault != Fault.ALLOWANCE:
        until = timezone.now() + timedelta(seconds=seconds)
        Pause.objects.update_or_create(
            service=error.service,
            defaults={
                "kind": error.fault,
                "detail": error.detail,
                "until": until,
                "asked_for": asked_for,
            },
        )
