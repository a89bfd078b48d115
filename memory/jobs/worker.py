"""A worker: Huey's consumers, and the sweep that queues whatever the database says is owed."""

from __future__ import annotations

import logging
import signal
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import close_old_connections
from django.db.models import Max, QuerySet
from django.utils import timezone

from memory import services
from memory.jobs import backlog, call_limits
from memory.jobs.leases import claimable
from memory.jobs.queues import JobName, run_job, task
from memory.models import Erasure, Job, Memory, Question, RehearsalJob
from memory.services.faults import ServiceError

logger = logging.getLogger(__name__)

SERVICE_JOBS: tuple[JobName, ...] = ("replan", "promote", "answer", "forget")
SWEEP_SECONDS = 2
CATCH_UP_SECONDS = 3600
SWEEP_BATCH = 200
STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")
"""By name, since Windows lacks the last."""
IDLE_POLL = {"initial_delay": 0.1, "max_delay": 0.5}


def run_forever() -> None:
    """The jobs that wait on services."""
    retry_now()
    threading.Thread(target=_warm_up, daemon=True).start()
    consume(SERVICE_JOBS)


def consume(names: Sequence[JobName]) -> None:
    """Until SIGINT or SIGTERM. Jobs under way are cut off, which they are built to survive."""
    _silence_failed_reads()
    for name in names:
        task(name).huey.create_consumer(workers=_threads(name), periodic=False, **IDLE_POLL).start()
    # After the consumers, since each installs handlers that would stop only itself.
    stop = threading.Event()
    for signum in signal.Signals:
        if signum.name in STOP_SIGNALS:
            signal.signal(signum, lambda *_: stop.set())
    _keep_sweeping(names, stop)


def run_once() -> None:
    """Gives everything that is owed one try, in this process."""
    _outwait_leases()
    retry_now()
    backlog.catch_up()
    # An answer waits for a promotion, and a promotion that meets an erase adds a forget.
    names: tuple[JobName, ...] = (*SERVICE_JOBS, "rehearse")
    for name in names:
        keys = list(_ready(name).values_list("pk", flat=True))
        with ThreadPoolExecutor(_threads(name)) as pool:
            for job in [pool.submit(run_job, name, key) for key in keys]:
                job.result()


def sweep(names: Sequence[JobName] = SERVICE_JOBS) -> None:
    for name in names:
        job = task(name)
        # While a queue holds messages its workers are busy, and more would only be duplicates.
        if not job.huey.pending_count():
            for key in _ready(name).values_list("pk", flat=True)[:SWEEP_BATCH]:
                job(name, key)


def retry_now() -> None:
    """Starting a worker is how a mended setting arrives, so our own backoff starts afresh."""
    call_limits.lift_pauses()
    now = timezone.now()
    for kind in (Memory, Erasure, Question):
        kind.objects.filter(due_at__gt=now).update(due_at=now)


def _keep_sweeping(names: Sequence[JobName], stop: threading.Event) -> None:
    """An outage of the queue or the database is logged as it begins and as it ends."""
    failing, catch_up_at = False, time.monotonic()
    while not stop.is_set():
        try:
            if "promote" in names and time.monotonic() >= catch_up_at:
                backlog.catch_up()
                catch_up_at = time.monotonic() + CATCH_UP_SECONDS
            sweep(names)
        except Exception as error:
            if not failing:
                logger.error("Memory jobs are on hold: %s", error)
            failing = True
        else:
            if failing:
                logger.info("Memory jobs are running again.")
            failing = False
        close_old_connections()
        stop.wait(SWEEP_SECONDS)


def _silence_failed_reads() -> None:
    """While a queue is down, each of Huey's threads logs a traceback at every poll."""
    for part in ("Worker", "Scheduler"):
        logging.getLogger(f"huey.consumer.{part}").addFilter(
            lambda record: not record.getMessage().startswith("Error reading")
        )


def _threads(name: JobName) -> int:
    """The others wait on the network. Rehearsals would only take turns at the interpreter."""
    return 1 if name == "rehearse" else int(settings.WORKER_THREADS)


def _ready(name: JobName) -> QuerySet[Any]:
    if name == "promote":
        return claimable(Memory).order_by("due_at")
    if name == "replan":
        questions = backlog.unanswered()
        return questions if services.model_name() else questions.none()
    if name == "rehearse":
        owed = claimable(RehearsalJob).order_by("due_at")
        return owed if settings.REHEARSAL_SECONDS else owed.none()
    kind: type[Job] = Erasure if name == "forget" else Question
    jobs = claimable(kind)
    return jobs if services.cognee_configured() else jobs.none()


def _outwait_leases() -> None:
    """A killed worker's leases lapse within a term. A live worker renews its own and keeps them."""
    for kind in (Memory, Erasure, Question, RehearsalJob):
        owed = kind.objects.filter(due_at__isnull=False)
        if until := owed.aggregate(last=Max("leased_until"))["last"]:
            time.sleep(max((until - timezone.now()).total_seconds(), 0))


def _warm_up() -> None:
    """Importing a model's library takes seconds, which the first re-plan does not have."""
    if services.model_name():
        from memory.services import advisers

        # The first job to need the model will meet the same error, and report it.
        with suppress(ServiceError):
            advisers.configured()
