"""All that the game and its pages ask of memory. Nothing here waits for an outside service."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, cast

from django.db import transaction

from accounts.models import Player
from arena.dice import derive_seed
from arena.plan import Plan
from arena.records.level_record import LevelRecord
from arena.storage import dump, load
from memory import services
from memory.briefing import Briefing, History, Revision, Status
from memory.graph import Source
from memory.habits.profile import WINDOW, study
from memory.jobs import backlog
from memory.models import BriefingVersion, Memory, Question, RememberedRun, Replan
from memory.stores import publishing
from memory.stores.embedded import EmbeddedStore
from memory.strategy.pipeline import Situation, strategise
from memory.text.evidence import ReadStatus, habits_over_time, noticed, read_statuses, taunt
from memory.text.narrative import narrate, narrate_attempt

HISTORY_RUNS = 20


@transaction.atomic
def remember_run(player: Player, run_id: int, records: Sequence[LevelRecord]) -> None:
    """Stores a run that has ended and writes the next briefing. Once for each run id."""
    played = [record for record in records if record.ticks]
    if not played:
        return
    memory, _ = Memory.objects.select_for_update().get_or_create(player=player)
    if RememberedRun.objects.filter(run_id=run_id).exists():
        return
    store = EmbeddedStore(memory)
    number = memory.run_count + 1
    store.remember(
        RememberedRun(
            run_id=run_id,
            number=number,
            stored_records=[dump(record) for record in played],
            narrative=narrate(number, played, store.runs),
        )
    )
    publishing.write_embedded(store)
    memory.replans.all().delete()
    backlog.owe(memory)


def current_briefing(player: Player, version: int | None = None) -> Briefing:
    """The newest briefing, or the version that was shown unless a run or an erase came since."""
    versions = BriefingVersion.objects.filter(memory__player=player)
    shown = versions.filter(pk=version).first() if version else None
    row = shown or versions.order_by("pk").last()
    if row is None:
        return Briefing()
    return row.briefing


def replan(
    player: Player, run_id: int, records: Sequence[LevelRecord], level: int, map_id: str
) -> Revision:
    """The rules' plan for the coming level. A configured model is asked for a better one."""
    memory = Memory.objects.filter(player=player).first()
    earlier = EmbeddedStore(memory).runs if memory else []
    profile = study([*earlier, list(records)])
    briefing = publishing.newest(memory) if memory else Briefing()
    recollection = briefing.recollection
    if briefing.source == "cognee":
        recollection = recollection.outdated_by(study(earlier), profile)
    this_run = tuple(narrate_attempt(record) for record in records)
    situation = Situation(profile, recollection, level, map_id, this_run)
    if services.model_name():
        backlog.ask_model(player, run_id, len(records), situation)
    return Revision(
        plan=strategise(situation).plan,
        noticed=tuple(noticed(records[-1])),
        taunt=taunt(profile, derive_seed(run_id, "taunt", len(records))),
    )


def revised_plan(run_id: int, attempts: int) -> Plan | None:
    """The model's answer to the `replan` that was given that many records, if it has come."""
    if not services.model_name():
        return None
    answers = Replan.objects.filter(run_id=run_id, attempts=attempts, plan__isnull=False)
    stored = answers.values_list("plan", flat=True).first()
    return load(Plan, stored) if stored else None


def run_reads(run_id: int) -> tuple[ReadStatus, ...]:
    """What a remembered run did to the enemy's reads, as the briefing after it says."""
    run = RememberedRun.objects.filter(run_id=run_id).select_related("memory").first()
    if run is None:
        return ()
    runs = run.memory.runs.filter(number__lte=run.number, number__gt=run.number - WINDOW)
    return tuple(read_statuses([one.records for one in runs.order_by("number")]))


def status(player: Player) -> Status:
    latest = (
        BriefingVersion.objects.filter(memory__player=player)
        .select_related("memory")
        .defer("stored")
        .order_by("pk")
        .last()
    )
    if latest is None:
        return Status("none", "Nothing remembered")
    stage, reason = backlog.progress(latest.memory)
    return Status(
        stage=stage.value,
        label=stage.label,
        reason=reason,
        version=latest.pk,
        source=cast(Source, latest.source),
        steps=tuple((step.value, step.label) for step in backlog.stages()),
    )


def history(player: Player) -> History:
    latest = RememberedRun.objects.filter(memory__player=player).order_by("-number")[:HISTORY_RUNS]
    runs = {run.number: run.records for run in list(latest)[::-1]}
    records = list(runs.values())
    return History(
        heatmaps=study(records).heatmaps,
        habits=dict(zip(runs, habits_over_time(records), strict=True)),
    )


@transaction.atomic
def erase(player: Player) -> None:
    """Makes the player a stranger at once. Cognee is told in the background."""
    for memory in Memory.objects.select_for_update().filter(player=player):
        EmbeddedStore(memory).forget()


def export(player: Player) -> dict[str, Any]:
    """Everything that memory holds about the player, as JSON."""
    runs = RememberedRun.objects.filter(memory__player=player).order_by("number")
    questions = Question.objects.filter(memory__player=player).order_by("asked_at")
    memory = Memory.objects.filter(player=player).first()
    return {
        "briefing": dump(publishing.newest(memory) if memory else Briefing()),
        "runs": [
            {"number": run.number, "narrative": run.narrative, "records": run.stored_records}
            for run in runs.iterator()
        ],
        "questions": [
            {**question, "asked_at": question["asked_at"].isoformat()}
            for question in questions.values("text", "answer", "excuse", "runs", "asked_at")
        ],
    }
