"""Telling Cognee to forget an erased memory, until it confirms."""

from __future__ import annotations

from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from memory.cognee.client import CogneeClient
from memory.jobs import call_limits
from memory.jobs.leases import Lease, work_on
from memory.models import Erasure
from memory.services.faults import Fault, ServiceError

LOOK_AGAIN = timedelta(seconds=10)
NO_OBSTACLE = (Fault.QUOTA, Fault.MIXED)
"""Forgetting calls no model and reads no memory."""


def forget(erasure_id: UUID) -> None:
    work_on(Erasure, erasure_id, _forget, put_off=_delay)


def _forget(lease: Lease[Erasure]) -> None:
    erasure, started = lease.fetch(), timezone.now()
    try:
        with call_limits.calling("cognee", despite=NO_OBSTACLE), CogneeClient() as client:
            client.forget(erasure.dataset)
    except ServiceError as error:
        _delay(lease, error)
        return
    with lease.locked() as erasure:
        if started >= erasure.settled_at:
            erasure.delete()
        else:
            lease.update(due_at=timezone.now() + LOOK_AGAIN, confirmed=True, failures=0)


def _delay(lease: Lease[Erasure], error: ServiceError | None = None) -> None:
    failures = lease.fetch().failures
    lease.update(
        due_at=call_limits.retry_at(error, failures),
        failures=failures + 1,
        last_error=str(error or "See the worker log."),
        confirmed=False,
    )
