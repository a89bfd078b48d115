"""Rehearsing against a player's shadow after a run. It is all computing, and calls no service."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial
from time import monotonic, sleep
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.module_loading import import_string

from arena.dice import derive_seed
from arena.shadowing import RUNS_STUDIED
from arena.storage import dump
from memory import archive, publishing, services
from memory.habits.knowledge import Knowledge
from memory.jobs import suggestions
from memory.jobs.leases import Lease, LeaseLostError, claimable, work_on
from memory.models import Memory, RehearsalJob
from memory.strategy.pipeline import Situation, strategise
from memory.strategy.rehearsal import Rehearsal, rehearsal_of
from memory.telling import steps
from memory.telling.lessons import lessons_learned
from memory.telling.trace import Step

SHORT_LINE = 3
"""With more than this many waiting, they share this many budgets."""
LEAST_SHARE = 0.1
LEEWAY = 2
"""How many times its budget a rehearsal may take by the clock, on a slow or busy machine."""
FEW_MATCHES = 8
REST_PER_MATCH = 0.05
"""Seconds of rest between meetings, for each match beyond those few. A low priority is not enough:
a busy core slows the one that shares its hardware."""
MOST_TRIES = 3
TRY_AGAIN = timedelta(minutes=1)


def rehearse(job_id: UUID) -> None:
    """With as much of the budget as the site can spare."""
    waiting = claimable(RehearsalJob).exclude(pk=job_id).count()
    share = max(SHORT_LINE / max(waiting, SHORT_LINE), LEAST_SHARE)
    seconds = settings.REHEARSAL_SECONDS * share
    work = partial(_rehearse, seconds=seconds, patience=seconds * LEEWAY, rest=_give_way)
    work_on(RehearsalJob, job_id, work, put_off=_put_off)


def rehearse_in_full(job_id: UUID) -> None:
    """Here, even if a worker has begun it, and with no clock, so that it always finds the same."""
    RehearsalJob.objects.filter(pk=job_id).update(lease=None, leased_until=None)
    work = partial(
        _rehearse, seconds=settings.REHEARSAL_SECONDS, patience=float("inf"), rest=lambda: None
    )
    work_on(RehearsalJob, job_id, work, put_off=_put_off)


def _rehearse(
    lease: Lease[RehearsalJob], seconds: float, patience: float, rest: Callable[[], None]
) -> None:
    job = lease.fetch()
    memory = _memory_of(job)
    if job.failures >= MOST_TRIES:
        lease.update(due_at=None)
        return
    # Counted beforehand, so that one which kills its worker is given up too.
    lease.update(failures=F("failures") + 1)
    unchanged = Memory.objects.filter(pk=memory.pk, run_count=memory.run_count)
    out_of_time = _timer(patience)

    def interrupted() -> bool:
        if out_of_time():
            return True
        rest()
        return not unchanged.exists()

    profile = archive.knowledge_of(memory).profile
    rehearsal = rehearsal_of(
        profile,
        archive.latest_fought(memory.runs.all(), RUNS_STUDIED),
        derive_seed(memory.run_count, "rehearsal"),
        seconds,
        interrupted,
    )
    taken: tuple[Step, ...] = ()
    if rehearsal:
        advice, ideas = suggestions.latest(job, publishing.newest(memory))
        decision = strategise(Situation(profile, advice, ideas=ideas), rehearsal=rehearsal)
        if rehearsal.scenes:
            taken = steps.rehearsed(rehearsal, decision, services.model_name())
    while not _finish(lease, _memory_of(job), memory.run_count, rehearsal, taken):
        pass


def _finish(
    lease: Lease[RehearsalJob],
    memory: Memory,
    after_run: int,
    rehearsal: Rehearsal | None,
    taken: tuple[Step, ...],
) -> bool:
    """False if the memory has changed since it was read.

    All is worked out before the lock is taken, as a process of low priority would hold it for long.
    """
    newest = publishing.newest(memory)
    scene = rehearsal.showing() if rehearsal else None
    done: dict[str, object] = {"failures": 0, "last_error": ""}
    # A run that ended meanwhile is owed a rehearsal of its own.
    if memory.run_count == after_run:
        done["due_at"] = None
    if rehearsal and scene:
        before = archive.knowledge_of(memory)
        known = Knowledge(replace(before.career, rehearsed=rehearsal.found), before.chronicle)
        briefing = publishing.with_rehearsal(newest, known)
        done |= {
            "after_run": after_run,
            "scenes": rehearsal.scenes,
            "learned": [one.lesson.name for one in lessons_learned(briefing) if one.new],
            "stored_scene": dump(scene),
        }
    with transaction.atomic():
        locked = Memory.objects.select_for_update().filter(pk=memory.pk, run_count=memory.run_count)
        if not locked.exists() or memory.briefings.filter(pk__gt=newest.version).exists():
            return False
        lease.update(**done)
        if scene:
            publishing.keep(memory, known.career, known.chronicle)
            publishing.publish(memory, briefing)
            publishing.add_to_trace(memory, *taken)
    return True


def _give_way() -> None:
    """The rest counts against the clock, so a crowded site also rehearses less."""
    crowd = import_string(settings.MATCHES_IN_PLAY)() - FEW_MATCHES
    if crowd > 0:
        sleep(crowd * REST_PER_MATCH)


def _memory_of(job: RehearsalJob) -> Memory:
    if memory := Memory.objects.filter(pk=job.memory_id).first():
        return memory
    raise LeaseLostError


def _timer(seconds: float) -> Callable[[], bool]:
    """Says whether the time is up. It starts when first asked, so some scenes are always played."""
    deadline = None

    def is_up() -> bool:
        nonlocal deadline
        deadline = deadline or monotonic() + seconds
        return monotonic() > deadline

    return is_up


def _put_off(lease: Lease[RehearsalJob]) -> None:
    now, given_up = timezone.now(), lease.fetch().failures >= MOST_TRIES
    cause = f"{now:%Y-%m-%d %H:%M} UTC: See the worker log."
    if given_up:
        cause += " Given up until the player's next run, or a retry in the admin."
    lease.update(due_at=None if given_up else now + TRY_AGAIN, last_error=cause)
