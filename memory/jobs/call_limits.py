"""Not hammering services: pauses and backoff, shared by all workers."""

from __future__ import annotations

import logging
import random
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db.models import F
from django.utils import timezone

from memory.jobs import spending
from memory.models import ErrorCount, Pause
from memory.services.faults import Fault, Service, ServiceError

logger = logging.getLogger(__name__)

# These are true of the whole service, so every player's calls stop.
PAUSE_SECONDS = {Fault.CREDENTIALS: 600, Fault.MIXED: 600, Fault.QUOTA: 600, Fault.BUSY: 30}
OUR_OWN = (Fault.ALLOWANCE, Fault.OCCUPIED)

FIRST_RETRY = 5
LONGEST_RETRY = 300
PAID_RETRIES = (5, 30, 180, 1080, 3600)
"""The seconds between tries that cost something. After the last, the job is given up."""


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


def retry_at(error: ServiceError | None, failures: int, paid_failures: int = 0) -> datetime:
    """When to try again after that many earlier failures in a row."""
    now, doubled = timezone.now(), FIRST_RETRY * 2 ** min(failures, 20)
    if error and error.retry_after is not None:
        return now + timedelta(seconds=max(error.retry_after, 1))
    if error and error.fault == Fault.ALLOWANCE:
        # Calls that are under way may yet give back most of what they were charged.
        return min(now + timedelta(seconds=doubled), spending.next_day())
    wait = PAID_RETRIES[paid_failures - 1] if paid_failures else min(doubled, LONGEST_RETRY)
    # Jitter keeps the jobs of one outage from all coming back in the same second.
    return now + timedelta(seconds=wait * random.uniform(0.8, 1))


def lift_pauses() -> None:
    """For when an operator may have mended the cause. A wait that a service asked for stays."""
    Pause.objects.filter(asked_for=False).delete()


def _record(error: ServiceError) -> None:
    logger.warning("%s", error)
    counter, _ = ErrorCount.objects.get_or_create(service=error.service, kind=error.fault)
    ErrorCount.objects.filter(pk=counter.pk).update(count=F("count") + 1)
    seconds = PAUSE_SECONDS.get(error.fault) if error.retry_after is None else error.retry_after
    if seconds and error.fault not in OUR_OWN:
        # An operator can mend a spent quota before it is due back.
        asked_for = error.retry_after is not None and error.fault != Fault.QUOTA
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
