"""All that the game and its pages ask of memory. Nothing here waits for an outside service."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import Player
from arena.plan import Plan
from arena.play.scenes import Scene
from arena.records.level_record import LevelRecord
from arena.records.observation import was_fought
from arena.storage import dump, salvage
from arena.technique import LESSONS
from memory import archive, publishing, remembering, services
from memory.habits.career import Career
from memory.habits.chronicle import Chronicle
from memory.jobs import backlog, rehearsing
from memory.models import (
    BriefingVersion,
    Memory,
    Question,
    RehearsalJob,
    RememberedRun,
    Replan,
    Stage,
    StoredTrace,
)
from memory.observing import observe_run
from memory.strategy.options import options_for
from memory.strategy.pipeline import RULES
from memory.strategy.rules import rule_plan
from memory.telling.briefing import Briefing
from memory.telling.evidence import ReadStatus
from memory.telling.graph import Source
from memory.telling.noticing import RunHabits, habits_in
from memory.telling.revision import Revision, opening
from memory.telling.sealing import sealed, without_calls
from memory.telling.voice import speaking
from memory.telling.voice.script import Script
from memory.telling.walkthrough import Walkthrough, walk_through

HISTORY_RUNS = 20


@dataclass(frozen=True)
class RehearsalResult:
    """What came of one rehearsal."""

    after_run: int
    scenes: int
    deeds: tuple[str, ...]
    """What it learned to do, that it did not do before."""


@dataclass(frozen=True)
class Status:
    """How far memory has come with the player's latest run."""

    stage: str
    """A value of `memory.models.Stage`, or "none" for a stranger."""
    label: str
    reason: str = ""
    """Why it is delayed, in words for the player."""
    version: int = 0
    """Of the current briefing."""
    source: Source = "none"
    steps: tuple[tuple[str, str], ...] = ()
    """The stage and label of each step that a run goes through on this site."""
    rehearsal: RehearsalResult | None = None
    """Of the one that followed the latest run."""

    @property
    def final(self) -> bool:
        return self.stage in ("none", "ready")


@dataclass(frozen=True)
class History:
    """The long view of a player, for the dossier page."""

    heatmaps: dict[str, tuple[int, ...]]
    habits: dict[int, RunHabits]
    """By run number, oldest first."""


@transaction.atomic
def remember_run(
    player: Player,
    run_id: int,
    records: Sequence[LevelRecord],
    plans: Sequence[Plan] = (),
    script: Script | None = None,
    *,
    keep_records: bool = True,
) -> str:
    """Stores a run that has ended, once, and writes the next briefing, if it held a fight.

    It is given the plan of each attempt and the script of the last, and returns the enemy's last
    word on the run. The game keeps the records of its own runs, so it has memory keep no copy.
    """
    played = [record for record in records if record.ticks]
    if not any(map(was_fought, played)):
        return ""
    memory, _ = Memory.objects.select_for_update().get_or_create(player=player)
    if RememberedRun.objects.filter(run_id=run_id).exists():
        return ""
    plans = [plan for plan, record in zip(plans, records, strict=False) if record.ticks]
    earlier = publishing.newest(memory) if services.any_configured() else Briefing()
    last_word = remembering.after_run(memory, run_id, played, plans, script, keep_records)
    memory.replans.all().delete()
    backlog.owe(memory)
    backlog.owe_rehearsal(memory, earlier)
    return last_word


def rehearse_now(player: Player) -> None:
    """Does the rehearsal that is owed, if one is, in this process and with the whole budget."""
    for job_id in _rehearsals(player).exclude(due_at=None).values_list("pk", flat=True):
        rehearsing.rehearse_in_full(job_id)


def has_rehearsed_fight(player: Player) -> bool:
    return _rehearsals(player).filter(stored_scene__isnull=False).exists()


def rehearsed_fight(player: Player) -> tuple[Scene, RehearsalResult] | None:
    """The scene to watch from the latest rehearsal, and what came of that."""
    job = _rehearsals(player).first()
    return (scene, _outcome(job)) if job and (scene := job.scene) else None


def current_briefing(player: Player, version: int | None = None) -> Briefing:
    """The newest briefing, or the version that was shown unless a run or an erase came since."""
    versions = BriefingVersion.objects.filter(memory__player=player)
    shown = versions.filter(pk=version).first() if version else None
    row = shown or versions.order_by("pk").last()
    return publishing.briefing_in(row) if row else Briefing()


def first_revision(briefing: Briefing, map_id: str, seed: int) -> Revision:
    """What the enemy brings to the first level of a run on that map."""
    return opening(briefing, map_id, seed, timezone.now())


def replan(
    player: Player,
    run_id: int,
    records: Sequence[LevelRecord],
    level: int,
    map_id: str,
    script: Script | None = None,
    twist: str = "",
) -> Revision:
    """The rules' plan for the coming level. A configured model is asked for a better one."""
    memory = Memory.objects.filter(player=player).first()
    career = archive.knowledge_of(memory).career if memory else Career()
    briefing = publishing.newest(memory) if memory else Briefing()
    final = not services.model_name()
    revision, situation = remembering.after_level(
        briefing, career, records, level, map_id, script, twist, final=final
    )
    if not final:
        backlog.ask_model(player, run_id, len(records), situation)
    return revision


def replan_afresh(
    records: Sequence[LevelRecord],
    level: int,
    map_id: str,
    script: Script | None = None,
    twist: str = "",
) -> Revision:
    """The rules' plan from these records alone, so that it is the same whoever made them."""
    stranger = Briefing(), Career()
    return remembering.after_level(*stranger, records, level, map_id, script, twist, final=True)[0]


def revised_plan(run_id: int, attempts: int) -> Plan | None:
    """The model's answer to the `replan` that was given that many records, if it has come."""
    if not services.model_name():
        return None
    answers = Replan.objects.filter(run_id=run_id, attempts=attempts, plan__isnull=False)
    answer = answers.only("plan").first()
    return salvage(Plan, answer.plan, answer) if answer else None


@transaction.atomic
def withdraw_call(player: Player) -> None:
    """For a player who saw a reveal and did not fight: the next weapon and side are drawn."""
    for memory in Memory.objects.select_for_update().filter(player=player):
        if briefing := publishing.withdraw(memory):
            publishing.publish(memory, without_calls(briefing))


def run_reads(run_id: int) -> tuple[ReadStatus, ...]:
    """What a remembered run did to the enemy's reads, as the briefing after it says."""
    run = RememberedRun.objects.filter(run_id=run_id).only("stored_reads").first()
    return tuple(archive.reads_after(run)) if run else ()


def last_word_by(run_id: int) -> str:
    """The model that wrote the enemy's last word on a run. Empty for a built-in line."""
    runs = RememberedRun.objects.filter(run_id=run_id)
    return runs.values_list("last_word_by", flat=True).first() or ""


def latest_runs(player: Player, most: int) -> list[list[LevelRecord]]:
    """The records of the player's latest runs that hold a fight, oldest first."""
    return archive.latest_fought(RememberedRun.objects.filter(memory__player=player), most)


def status(player: Player) -> Status:
    # First, or a rehearsal that ended between the two reads would stop the polling a version early.
    job = _rehearsals(player).defer("stored_scene").first()
    latest = (
        BriefingVersion.objects.filter(memory__player=player)
        .select_related("memory")
        .defer("stored", "memory__stored_career", "memory__stored_chronicle")
        .order_by("pk")
        .last()
    )
    if latest is None:
        return Status("none", "Nothing remembered")
    stage, reason = backlog.progress(latest.memory)
    if stage == Stage.READY and job and backlog.is_rehearsing(job):
        stage = Stage.REHEARSING
    return Status(
        stage=stage.value,
        label=stage.label,
        reason=reason,
        version=latest.pk,
        source=cast(Source, latest.source),
        steps=tuple((step.value, step.label) for step in backlog.stages()),
        rehearsal=_outcome(job) if job and job.after_run == latest.memory.run_count else None,
    )


def history(player: Player) -> History:
    memory = Memory.objects.filter(player=player).only("run_count").first()
    if memory is None:
        return History({}, {})
    runs = archive.latest_runs(memory, HISTORY_RUNS)
    return History(
        heatmaps=publishing.newest(memory).plan.heatmaps,
        habits={number: habits_in(observe_run(run)) for number, run in runs.items()},
    )


def walkthrough(player: Player) -> Walkthrough | None:
    """How the newest plan was made, with nothing sealed in it. None for a stranger."""
    memory = Memory.objects.filter(player=player, run_count__gt=0).first()
    if memory is None:
        return None
    briefing = ruled = publishing.newest(memory)
    if briefing.source == "cognee" or briefing.strategist != RULES:
        profile = archive.knowledge_of(memory).profile
        plan = rule_plan(profile, options_for(profile, None, None))
        ruled = publishing.still_withdrawn(replace(briefing, plan=plan), briefing)
    told = memory.runs.filter(number=briefing.runs).values_list("narrative", flat=True)
    trace, unrehearsed = archive.trace_of(memory), backlog.why_unrehearsed(memory)
    return walk_through(trace, briefing, ruled.plan, told.first() or "", unrehearsed)


@transaction.atomic
def erase(player: Player) -> str:
    """Makes the player a stranger at once, and returns the enemy's last words.

    Cognee is told in the background.
    """
    memory = Memory.objects.select_for_update().filter(player=player).first()
    if memory is None:
        return ""
    # Only the stored chronicle, so that nothing in a damaged memory can stop its erasing.
    chronicle = salvage(Chronicle, memory.stored_chronicle, memory)
    memory.delete()
    return speaking.farewell(chronicle) if chronicle else ""


def export(player: Player) -> dict[str, Any]:
    """Everything that memory holds about the player, as JSON, but for its sealed calls."""
    return export_summary(player) | {"runs": export_runs(player)}


def export_summary(player: Player) -> dict[str, Any]:
    """The export with no runs in it, for a download that fetches those a few at a time."""
    questions = Question.objects.filter(memory__player=player).order_by("asked_at")
    memory = Memory.objects.filter(player=player).first()
    stored = {"advice": F("stored_advice"), "scene": F("stored_scene")}
    rehearsal = _rehearsals(player).values("after_run", "scenes", "learned", "ideas", **stored)
    return {
        "briefing": dump(sealed(publishing.newest(memory) if memory else Briefing())),
        "career": memory and memory.stored_career,
        "rehearsal": rehearsal.first(),
        "trace": StoredTrace.objects.filter(memory=memory).values_list("stored", flat=True).first(),
        "runs": [],
        "questions": [
            {**question, "asked_at": question["asked_at"].isoformat()}
            for question in questions.values("text", "answer", "excuse", "runs", "asked_at")
        ],
    }


def export_runs(player: Player, after: int = 0, most: int | None = None) -> list[dict[str, Any]]:
    """The export's runs that are numbered above `after`, in order."""
    runs = RememberedRun.objects.filter(memory__player=player, number__gt=after)
    return [
        {
            "number": run.number,
            "narrative": run.narrative,
            "records": run.stored_records or [dump(record) for record in archive.records_of(run)],
        }
        for run in runs.order_by("number")[:most].iterator()
    ]


def _rehearsals(player: Player) -> QuerySet[RehearsalJob]:
    return RehearsalJob.objects.filter(memory__player=player)


def _outcome(job: RehearsalJob) -> RehearsalResult:
    deeds = tuple(LESSONS[name].deed for name in job.learned if name in LESSONS)
    return RehearsalResult(job.after_run, job.scenes, deeds)
