"""Leases: one worker at a time holds a job, and a dead worker's hold lapses."""

from __future__ import annotations

import logging
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Generic, TypeVar

from django.db import Error, connection, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from memory.models import Job

logger = logging.getLogger(__name__)

J = TypeVar("J", bound=Job)

TERM = timedelta(seconds=15)
RENEWALS_PER_TERM = 5


class LeaseLostError(Exception):
    """The job's row was deleted, or has passed to another worker."""


def claimable(kind: type[J]) -> QuerySet[J]:
    now = timezone.now()
    free = Q(leased_until=None) | Q(leased_until__lte=now)
    return kind._default_manager.filter(free, due_at__lte=now)


@dataclass(frozen=True)
class Lease(Generic[J]):
    _row: QuerySet[J]
    """Matches nothing once the lease is lost."""

    def fetch(self) -> J:
        if job := self._row.first():
            return job
        raise LeaseLostError

    def update(self, **fields: object) -> None:
        if not self._row.update(**fields):
            raise LeaseLostError

    @contextmanager
    def locked(self) -> Iterator[J]:
        """A transaction that no erase and no newly finished run can overtake."""
        with transaction.atomic():
            job = self._row.select_for_update().first()
            if job is None:
                raise LeaseLostError
            yield job


Work = Callable[[Lease[J]], None]


def work_on(kind: type[J], key: uuid.UUID, work: Work[J], put_off: Work[J]) -> None:
    """A fault of our own puts the job off, or the sweep would run it again and again."""
    with claim(kind, key) as lease:
        if lease is None:
            return
        try:
            work(lease)
        except LeaseLostError:
            logger.info("%s %s was erased, or passed to another worker.", kind.__name__, key)
        except Exception:
            logger.exception("The work on %s %s failed.", kind.__name__, key)
            with suppress(LeaseLostError):
                put_off(lease)


@contextmanager
def claim(kind: type[J], key: uuid.UUID) -> Iterator[Lease[J] | None]:
    """Gives None if the job is not due, or if another worker holds it."""
    token = uuid.uuid4()
    if not claimable(kind).filter(pk=key).update(lease=token, leased_until=timezone.now() + TERM):
        yield None
        return
    row = kind._default_manager.filter(pk=key, lease=token)
    done = threading.Event()
    threading.Thread(target=_renew, args=(row, done), daemon=True).start()
    try:
        yield Lease(row)
    finally:
        done.set()
        row.update(lease=None, leased_until=None)


def _renew(row: QuerySet[J], done: threading.Event) -> None:
    """Renewing from a thread lets the term be far shorter than the longest call."""
    while not done.wait(TERM.total_seconds() / RENEWALS_PER_TERM):
        try:
            row.update(leased_until=timezone.now() + TERM)
        except Error as error:
            logger.warning("Could not renew a lease: %s", error)
        finally:
            connection.close()
