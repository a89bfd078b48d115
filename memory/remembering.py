"""The one way from a fight to a plan: observe, fold, plan, tell, publish."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from time import perf_counter

from django.utils import timezone

from arena.plan import Plan
from arena.records.level_record import LevelRecord
from memory import archive, publishing
from memory.habits.career import Career
from memory.habits.knowledge import Knowledge
from memory.habits.profile import profile_of
from memory.models import Memory
from memory.observing import ObservedRun, observe_run
from memory.strategy.pipeline import Situation, strategise
from memory.telling import steps, trust
from memory.telling.briefing import Briefing, brief
from memory.telling.graph_drawing import RUNS_DRAWN
from memory.telling.narrative import narrate, narrate_attempt
from memory.telling.revision import Revision, following
from memory.telling.trace import Trace
from memory.telling.voice import speaking
from memory.telling.voice.script import Script


def after_run(
    memory: Memory,
    run_id: int,
    records: Sequence[LevelRecord],
    plans: Sequence[Plan],
    script: Script | None,
    keep_records: bool,
) -> str:
    """Adds a run to a locked memory, and returns the enemy's last word on it."""
    number, before = memory.run_count + 1, archive.knowledge_of(memory)
    latest = archive.latest_runs(memory, RUNS_DRAWN - 1) | {number: records}
    began = perf_counter()
    # Observe.
    run = observe_run(records)
    # Fold, an attempt at a time for the sake of the trace, and then end the run.
    careers = [before.career]
    for seen in run.attempts:
        careers.append(careers[-1].with_attempts([seen]))
    chronicle = before.chronicle.with_run(run, run_id, timezone.now())
    known = Knowledge(careers[-1].with_run(ObservedRun()), chronicle)
    remembered = steps.remembered(run, known.profile, perf_counter() - began)
    # Plan.
    decision = strategise(Situation(known.profile))
    # Tell.
    last_word, said = speaking.closing(script, before.chronicle, known.chronicle, run)
    by = script.writer_of(last_word) if script else ""
    narrative = narrate(number, run, plans)
    briefing = brief(known.profile, known.chronicle.having_said(said), decision, latest)
    trace = Trace(
        (remembered, *steps.decided(known.profile, briefing, decision)),
        trust.followed(archive.trace_of(memory).trust, careers[1:]),
    )
    # Publish.
    kept = records if keep_records else None
    publishing.publish_run(memory, run_id, kept, narrative, by, known.career, briefing)
    publishing.keep_trace(memory, trace)
    return last_word


def after_level(
    briefing: Briefing,
    career: Career,
    records: Sequence[LevelRecord],
    level: int,
    map_id: str,
    script: Script | None,
    twist: str = "",
    *,
    final: bool,
) -> tuple[Revision, Situation]:
    """The same steps in the middle of a run, given the briefing and the career from before it.

    Nothing is published. It returns the next level's revision, and the question for a model.
    Its plan is `final` if no model will be asked.
    """
    # Observe.
    so_far = observe_run(records)
    # Fold, up to the last attempt and then past it, to see what that one changed.
    before = profile_of(career.with_attempts(so_far.attempts[:-1]))
    profile = profile_of(before.career.with_attempts(so_far.attempts[-1:]))
    # Plan.
    situation = Situation(
        profile, briefing.recollection, level, map_id, briefing.chronicle, twist=twist
    )
    plan = strategise(situation).plan
    # Tell.
    revision = following(situation, plan, so_far, before, script, final=final)
    return revision, replace(situation, this_run=tuple(map(narrate_attempt, so_far.attempts)))
