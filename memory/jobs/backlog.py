"""Recording work as owed. Nothing here calls a service, so a web process may run it."""

from __future__ import annotations

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Max, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from arena.shadowing import RUNS_NEEDED
from arena.storage import dump
from memory import publishing, services
from memory.jobs import suggestions
from memory.jobs.call_limits import PAID_RETRIES
from memory.jobs.queues import wake
from memory.models import Erasure, Memory, RehearsalJob, Replan, Stage
from memory.strategy.pipeline import RULES, Situation
from memory.telling.briefing import Briefing

UNATTENDED = timedelta(minutes=1)
SETTLING = timedelta(minutes=2)
"""How long an upload that Cognee has not confirmed may take to show up there."""
DORMANT = timedelta(days=30)
QUESTION_PATIENCE = timedelta(minutes=5)
"""After this long nobody is waiting for the answer, so it is not worth a call."""
WORTH_ASKING = timedelta(minutes=1)
"""After this long the level has most likely begun, on the rules' plan."""
MOST_PAID_FAILURES = len(PAID_RETRIES) + 1
NO_ANSWER = "No answer came in time."
OUR_FAULT = "Something went wrong on this server."


def stages() -> list[Stage]:
    """What a run goes through on this site."""
    cognee = [Stage.BUILDING, Stage.RECALLING] if services.cognee_configured() else []
    model = [Stage.PLANNING] if services.model_name() else []
    return [Stage.QUEUED, *cognee, *model, Stage.READY] if cognee or model else [Stage.READY]


def progress(memory: Memory) -> tuple[Stage, str]:
    """The stage to show a player, and the reason if that is a delay."""
    if memory.due_at is None or not services.any_configured():
        return Stage.READY, ""
    if memory.stage == Stage.DELAYED:
        return Stage.DELAYED, memory.delay_reason
    if timezone.now() > max(memory.due_at, memory.leased_until or memory.due_at) + UNATTENDED:
        return Stage.DELAYED, "This site's memory worker is busy, or is not running."
    return Stage(memory.stage), ""


def is_rehearsing(job: RehearsalJob) -> bool:
    """Under way, or about to be. A site need not run a worker, so a longer wait is no fault."""
    if job.due_at is None or not settings.REHEARSAL_SECONDS:
        return False
    now = timezone.now()
    held = job.leased_until is not None and job.leased_until > now
    return held or job.due_at <= now < job.due_at + UNATTENDED


def why_unrehearsed(memory: Memory) -> str:
    """For a memory whose latest run has had no rehearsal."""
    if not settings.REHEARSAL_SECONDS:
        return "Rehearsal is switched off on this site."
    if memory.run_count < RUNS_NEEDED:
        return f"It needs {RUNS_NEEDED} runs to make your shadow."
    if RehearsalJob.objects.filter(memory=memory, due_at__isnull=False).exists():
        return "It has yet to rehearse after this run."
    return "It did not rehearse after this run."


def needs_upload(memory: Memory) -> bool:
    return services.cognee_configured() and memory.runs.filter(promoted_at=None).exists()


def needs_recall(briefing: Briefing) -> bool:
    return services.cognee_configured() and briefing.source == "embedded"


def needs_model(briefing: Briefing) -> bool:
    return bool(services.model_name()) and briefing.runs > 0 and briefing.strategist == RULES


def falls_short(briefing: Briefing) -> bool:
    return needs_recall(briefing) or needs_model(briefing)


def owe(memory: Memory) -> None:
    """Asks the services for a better briefing than the newest."""
    if services.any_configured():
        Memory.objects.filter(pk=memory.pk).update(due_at=timezone.now(), stage=Stage.QUEUED)
        wake("promote", memory.pk)


def owe_rehearsal(memory: Memory, earlier: Briefing) -> None:
    """For a locked memory, after a run. `earlier` is the briefing that the run has replaced.

    The sweep finds it. A message would lie in the queue for ever on a site that runs no worker.
    """
    if not settings.REHEARSAL_SECONDS or memory.run_count < RUNS_NEEDED:
        return
    job, _ = RehearsalJob.objects.defer("stored_scene").get_or_create(memory=memory)
    advice, ideas = suggestions.latest(job, earlier)
    RehearsalJob.objects.filter(pk=job.pk).update(
        due_at=timezone.now(), failures=0, stored_advice=dump(advice), ideas=list(ideas)
    )


@transaction.atomic
def owe_again(memory: Memory) -> None:
    """Cognee has lost the dataset, so every run has to be sent once more."""
    Memory.objects.filter(pk=memory.pk).update(dataset_id=None)
    memory.runs.update(promoted_at=None, accepted=False)
    owe(memory)


def catch_up() -> None:
    """Finds the briefings that were written before a service was configured.

    A dormant player waits for their next run, or they would use up the calls of those who play.
    """
    if not services.any_configured():
        return
    since = timezone.now() - DORMANT
    idle = Memory.objects.filter(due_at=None, run_count__gt=0, paid_failures__lt=MOST_PAID_FAILURES)
    for memory in list(idle.only("pk")):
        briefing = publishing.newest(memory)
        if falls_short(briefing) and briefing.written_at and briefing.written_at > since:
            owe(memory)


def ask_model(player: Player, run_id: int, attempts: int, situation: Situation) -> None:
    memory, _ = Memory.objects.get_or_create(player=player)
    memory.replans.all().delete()
    replan = memory.replans.create(run_id=run_id, attempts=attempts, situation=dump(situation))
    wake("replan", replan.pk)


def unanswered() -> QuerySet[Replan]:
    return Replan.objects.filter(taken=False, asked_at__gt=timezone.now() - WORTH_ASKING)


def owe_erasure(instance: Memory, **_: object) -> None:
    """Runs before any memory is deleted, whether by an erase or along with its player."""
    # Under this lock a worker has either marked its upload already, or will never start it.
    Memory.objects.select_for_update().filter(pk=instance.pk).first()
    sent = instance.runs.aggregate(
        last=Max("sent_at"), unconfirmed=Max("sent_at", filter=Q(promoted_at=None))
    )
    if sent["last"] is None:
        return
    now = timezone.now()
    settled_at = sent["unconfirmed"] + SETTLING if sent["unconfirmed"] else now
    Erasure.objects.get_or_create(
        pk=instance.pk, defaults={"due_at": now, "settled_at": settled_at}
    )
    wake("forget", instance.pk)
