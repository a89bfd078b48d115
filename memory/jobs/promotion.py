"""One player's job: runs into Cognee, a recall out of it, and a plan from the model.

Each step starts from what the database and Cognee say is done, so it can be cut off anywhere.
"""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from memory import archive, publishing, services
from memory.cognee.checks import borne_out
from memory.cognee.client import CogneeClient
from memory.cognee.dataset import BuildStatus, CogneeDataset, recall_notes
from memory.jobs import backlog, call_limits, spending
from memory.jobs.leases import Lease, work_on
from memory.jobs.replanning import consult_model
from memory.jobs.tracing import traced
from memory.models import Erasure, Memory, RememberedRun, Stage
from memory.services.faults import Fault, ServiceError
from memory.services.notes import Notes
from memory.strategy.pipeline import Situation, strategise
from memory.strategy.recollection import Recollection
from memory.telling.briefing import Briefing, brief
from memory.telling.graph import Graph
from memory.telling.trace import COGNEE

POLL_SECONDS = 0.5
SLOWEST_POLL_SECONDS = 3
STATUS_LAG = timedelta(seconds=5)
"""For a second or two after an upload, Cognee still describes the build before it."""
QUOTED_RUNS = 5


def promote(memory_id: UUID) -> None:
    work_on(Memory, memory_id, _promote, put_off=_delay)


def _promote(lease: Lease[Memory]) -> None:
    """Either service does its part even when the other has failed."""
    errors = []
    for step in (_recall, _plan):
        with lease.locked() as memory:
            briefing = publishing.newest(memory)
        try:
            step(lease, memory, briefing)
        except ServiceError as error:
            errors.append(error)
    if errors:
        _delay(lease, errors)
        return
    with lease.locked() as memory:
        # A run may have ended meanwhile.
        owed = backlog.falls_short(publishing.newest(memory))
        stage, due_at = (Stage.QUEUED, timezone.now()) if owed else (Stage.READY, None)
        lease.update(stage=stage, due_at=due_at, failures=0, paid_failures=0, delay_reason="")


def _delay(lease: Lease[Memory], errors: Sequence[ServiceError] = ()) -> None:
    error, paid = next(iter(errors), None), any(one.cost for one in errors)
    cause = str(error or "See the worker log.")
    with lease.locked() as memory:
        paid_failures = memory.paid_failures + paid
        if paid and paid_failures >= backlog.MOST_PAID_FAILURES:
            due_at = None
            cause += " Given up until the player's next run, or a retry in the admin."
        else:
            due_at = call_limits.retry_at(error, memory.failures, paid_failures if paid else 0)
        lease.update(
            stage=Stage.DELAYED,
            due_at=due_at,
            failures=memory.failures + 1,
            paid_failures=paid_failures,
            delay_reason=error.reason if error else backlog.OUR_FAULT,
            last_error=f"{timezone.now():%Y-%m-%d %H:%M} UTC: {cause}",
        )


def _recall(lease: Lease[Memory], memory: Memory, briefing: Briefing) -> None:
    if not (backlog.needs_recall(briefing) or backlog.needs_upload(memory)):
        return
    notes = recall_notes()
    with traced(lease, memory.run_count, "recall", notes, "Asked Cognee what it knows of you."):
        recollection, graph = _ask_cognee(lease, memory, notes)
        known = archive.knowledge_of(memory)
        recollection = borne_out(recollection, known.career, known.chronicle, notes)
    graph = graph if graph.nodes else briefing.graph
    own = brief(known.profile, known.chronicle, strategise(Situation(known.profile, recollection)))
    _publish(lease, replace(own, source="cognee", recollection=recollection, graph=graph))


def _ask_cognee(lease: Lease[Memory], memory: Memory, notes: Notes) -> tuple[Recollection, Graph]:
    runs = memory.runs.filter(number__lte=memory.run_count).defer("stored_records")
    with call_limits.calling("cognee"), CogneeClient() as client:
        lease.update(stage=Stage.BUILDING)
        client.check_access_control()
        latest = list(runs.order_by("-number")[:QUOTED_RUNS])
        cognee = CogneeDataset(client, memory.dataset, memory.dataset_id, latest)
        try:
            for run in runs.filter(promoted_at=None).order_by("number"):
                gist = f"Built run {run.number} into Cognee's graph."
                with traced(lease, memory.run_count, "remember", Notes(COGNEE), gist):
                    _build(lease, cognee, run)
            lease.update(stage=Stage.RECALLING)
            graph = cognee.graph()
            with spending.recalling(memory):
                return cognee.recall(notes), graph
        except ServiceError as error:
            if error.fault == Fault.MISSING:
                with lease.locked():
                    backlog.owe_again(memory)
            raise


def _build(lease: Lease[Memory], cognee: CogneeDataset, run: RememberedRun) -> None:
    lease.update(stage=Stage.BUILDING)
    progress = cognee.status(run)
    if progress != "built":
        if run.sent_at is None or _setback(run, progress):
            with spending.paying(spending.UPLOAD, lease.fetch().player_id):
                _send(lease, cognee, run)
                _await_build(lease, cognee, run)
        else:
            _await_build(lease, cognee, run)
    with lease.locked():
        lease.update(dataset_id=cognee.dataset_id)
        run.promoted_at = timezone.now()
        run.save(update_fields=["promoted_at"])


def _await_build(lease: Lease[Memory], cognee: CogneeDataset, run: RememberedRun) -> None:
    pause = POLL_SECONDS
    try:
        while (progress := cognee.status(run)) != "built":
            if setback := _setback(run, progress):
                raise setback
            time.sleep(pause)
            pause = min(pause * 1.2, SLOWEST_POLL_SECONDS)
            lease.update(stage=Stage.BUILDING)
    except ServiceError as error:
        # Cognee's model is at work on the upload, whatever became of our asking after it.
        error.billed = True
        raise


def _setback(run: RememberedRun, progress: BuildStatus) -> ServiceError | None:
    """Why the last upload is not worth waiting for. Sending the same text again is safe."""
    waited = timezone.now() - (run.sent_at or timezone.now())
    # A crash leaves Cognee's status at "started" for an hour, so the deadline has to be ours.
    if waited.total_seconds() > settings.COGNEE_BUILD_TIMEOUT:
        return ServiceError("cognee", Fault.TIMEOUT, f"{run} was not built in time.")
    if progress == "failed" and waited > STATUS_LAG:
        return ServiceError("cognee", Fault.BROKEN, f"{run} failed to build; see Cognee's log.")
    if progress == "absent" and not run.accepted:
        return ServiceError("cognee", Fault.BROKEN, f"{run} never arrived.")
    return None


def _send(lease: Lease[Memory], cognee: CogneeDataset, run: RememberedRun) -> None:
    with lease.locked():
        run.sent_at, run.accepted = timezone.now(), False
        run.save(update_fields=["sent_at", "accepted"])
    try:
        cognee.remember(run)
    finally:
        _forget_if_erased(run.memory_id)
    with lease.locked():
        lease.update(dataset_id=cognee.dataset_id)
        run.accepted = True
        run.save(update_fields=["accepted"])


def _forget_if_erased(memory_id: UUID) -> None:
    """An upload that crossed with an erase has brought the dataset back."""
    if not Memory.objects.filter(pk=memory_id).exists():
        now = timezone.now()
        again = {"due_at": now, "settled_at": now + backlog.SETTLING, "confirmed": False}
        Erasure.objects.update_or_create(pk=memory_id, defaults=again)


def _plan(lease: Lease[Memory], memory: Memory, briefing: Briefing) -> None:
    if not backlog.needs_model(briefing):
        return
    lease.update(stage=Stage.PLANNING)
    known, recollection = archive.knowledge_of(memory), briefing.recollection
    situation = Situation(known.profile, recollection, chronicle=known.chronicle)
    notes = Notes(services.model_name())
    with traced(lease, memory.run_count, "choose", notes, "Asked the strategist for a plan."):
        decision = consult_model(memory.player_id, situation, notes)
    own = brief(known.profile, known.chronicle, decision)
    kept = replace(own, source=briefing.source, recollection=recollection, graph=briefing.graph)
    _publish(lease, kept)


def _publish(lease: Lease[Memory], briefing: Briefing) -> None:
    with lease.locked() as memory:
        # If another run has ended, its embedded briefing knows more than this one.
        if memory.run_count != briefing.runs:
            return
        known = archive.knowledge_of(memory)
        if known.career.rehearsed != briefing.rehearsed:
            briefing = publishing.with_rehearsal(briefing, known)
        publishing.publish(memory, publishing.still_withdrawn(briefing, publishing.newest(memory)))
