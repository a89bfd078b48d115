"""Telling Cognee to forget an erased memory, until it confirms."""

from __future__ import annotations

from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from memory.cognee.client import CogneeClient
from memory.cognee.dataset import CogneeDataset
from memory.jobs import call_limits
from memory.jobs.leases import Lease, LeaseLostError, claim
from memory.models import Erasure
from memory.services.faults import Fault, ServiceError

LOOK_AGAIN = timedelta(seconds=10)
NO_OBSTACLE = (Fault.QUOTA, Fault.MIXED)
"""Forgetting calls no model and reads no memory."""


def forget(erasure_id: UUID) -> None:
    with claim(Erasure, erasure_id) as lease, suppress(LeaseLostError):
        if lease:
            _forget(lease)


def _forget(lease: Lease[Erasure]) -> None:
    erasure, started = lease.fetch(), timezone.now()
    try:
        with call_limits.calling("cognee", despite=NO_OBSTACLE), CogneeClient() as client:
            CogneeDataset(client, erasure.dataset).forget()
    except ServiceError as error:
        lease.update(
            due_at=call_limits.retry_at(error, erasure.failures),
            failures=erasure.failures + 1,
            last_error=str(error),
            confirmed=False,
        )
        return
    with lease.locked() as erasure:
        if started >= erasure.settled_at:
            erasure.delete()
        else:
            lease.update(due_at=timezone.now() + LOOK_AGAIN, confirmed=True, failures=0)
