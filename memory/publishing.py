"""Step 5, publish: storing a run, its trace, and the briefings that the game and the pages read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from django.utils import timezone

from arena.records.level_record import LevelRecord
from arena.storage import dump
from arena.technique import lessons_in, technique_of
from memory import archive, services
from memory.habits.career import Career
from memory.habits.chronicle import Chronicle
from memory.habits.knowledge import Knowledge
from memory.models import BriefingVersion, Memory, StoredTrace
from memory.strategy.pipeline import RULES, Decision, Situation, strategise
from memory.telling.briefing import Briefing, brief
from memory.telling.calls import LEFT_EARLY
from memory.telling.graph_drawing import RUNS_DRAWN
from memory.telling.sealing import without_calls
from memory.telling.trace import Step, Trace


def publish_run(
    memory: Memory,
    run_id: int,
    records: Sequence[LevelRecord] | None,
    narrative: str,
    last_word_by: str,
    career: Career,
    briefing: Briefing,
) -> None:
    """Its briefing replaces all earlier ones. `records` is None when the game keeps them."""
    memory.run_count += 1
    memory.runs.create(
        run_id=run_id,
        number=memory.run_count,
        stored_records=None if records is None else [dump(record) for record in records],
        narrative=narrative,
        last_word_by=last_word_by,
        stored_reads=[dump(status) for status in briefing.insight.reads],
    )
    keep(memory, career, briefing.chronicle)
    earlier = withdraw(memory)
    if earlier and earlier.graph.source == "cognee" and services.cognee_configured():
        briefing = replace(briefing, graph=earlier.graph)
    publish(memory, briefing)


def keep(memory: Memory, career: Career, chronicle: Chronicle) -> None:
    memory.stored_career, memory.stored_chronicle = dump(career), dump(chronicle)
    memory.save(update_fields=["run_count", "stored_career", "stored_chronicle"])


def publish(memory: Memory, briefing: Briefing) -> None:
    stored = dump(replace(briefing, written_at=timezone.now()))
    memory.briefings.create(source=briefing.source, stored=stored)


def keep_trace(memory: Memory, trace: Trace) -> None:
    StoredTrace.objects.update_or_create(memory=memory, defaults={"stored": dump(trace)})


def add_to_trace(memory: Memory, *steps: Step) -> None:
    """For a locked memory."""
    keep_trace(memory, reduce(Trace.with_step, steps, archive.trace_of(memory)))


def with_rehearsal(briefing: Briefing, known: Knowledge) -> Briefing:
    """Written again for what rehearsal has found since. All that was decided or recalled stays."""
    lessons = known.profile.lessons
    if briefing.strategist != RULES:
        chosen = {lesson.name for lesson in lessons_in(briefing.plan.technique)}
        declined = set(briefing.rehearsed.held_up) - chosen
        lessons = tuple(one for one in lessons if one not in declined)
    reason = "" if briefing.reason_by == RULES else briefing.reason
    plan = replace(briefing.plan, technique=technique_of(lessons))
    decision = Decision(plan, briefing.strategist, reason, briefing.lines, briefing.ideas)
    again = replace(brief(known.profile, known.chronicle, decision), graph=briefing.graph)
    if briefing.source == "cognee":
        again = replace(again, source=briefing.source, recollection=briefing.recollection)
    return still_withdrawn(again, briefing)


def still_withdrawn(briefing: Briefing, earlier: Briefing) -> Briefing:
    """A weapon that the player has peeked at stays withdrawn."""
    return without_calls(briefing) if LEFT_EARLY in earlier.calls else briefing


def withdraw(memory: Memory) -> Briefing | None:
    """Deletes the briefings, and returns the newest. Any that cannot be read is kept."""
    readable = [briefing for row in memory.briefings.order_by("pk") if (briefing := row.salvaged)]
    memory.briefings.filter(pk__in=[briefing.version for briefing in readable]).delete()
    return readable[-1] if readable else None


def newest(memory: Memory) -> Briefing:
    row = memory.briefings.order_by("pk").last()
    return briefing_in(row) if row else Briefing()


def briefing_in(row: BriefingVersion) -> Briefing:
    """One that cannot be read is left as it is, and another is written in its place."""
    if briefing := row.salvaged:
        return briefing
    known, latest = archive.knowledge_of(row.memory), archive.latest_runs(row.memory, RUNS_DRAWN)
    decision = strategise(Situation(known.profile))
    return replace(brief(known.profile, known.chronicle, decision, latest), version=row.pk)
