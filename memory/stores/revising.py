"""From a briefing to what the enemy brings to each level of the run. It needs no database."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from arena.plan import Plan, Read
from arena.reads import READS
from arena.records.level_record import LevelRecord
from memory import services
from memory.habits.career import GOALS, Career
from memory.habits.guessing import OPTIONS
from memory.habits.profile import profile_of
from memory.strategy.calling import calls_for, with_calls
from memory.strategy.pipeline import Situation, strategise
from memory.telling.briefing import Briefing, Revision
from memory.telling.calls import LEFT_EARLY, SIDE_SEEN, Call
from memory.telling.changes import changes
from memory.telling.evidence import evidence_for, noticed
from memory.telling.narrative import narrate_attempt
from memory.telling.voice import speaking
from memory.telling.voice.script import Script


def opening(briefing: Briefing, map_id: str, seed: int, now: datetime) -> Revision:
    plan, calls = briefing.plan, briefing.calls_by_map.get(map_id, briefing.calls)
    if calls != briefing.calls:
        plan = with_calls(plan, calls)
    script = speaking.opening(
        briefing.chronicle, plan, map_id, seed, now, written=briefing.lines, sure=bool(plan.weapon)
    )
    shown = {status.read: status.evidence for status in briefing.reads}
    return Revision(
        plan,
        script.taunt,
        calls=calls,
        tally=briefing.insight.tally,
        evidence=_evidence(plan, shown, calls),
        script=script,
    )


def following(
    briefing: Briefing,
    career: Career,
    records: Sequence[LevelRecord],
    level: int,
    map_id: str,
    script: Script | None,
) -> tuple[Revision, Situation]:
    """The next level's revision and what it was planned from, given the career before this run."""
    before = profile_of(career.with_attempts(records[:-1]))
    profile = profile_of(before.career.with_attempts(records[-1:]))
    this_run = tuple(narrate_attempt(record) for record in records)
    situation = Situation(
        profile, briefing.recollection, level, map_id, this_run, briefing.chronicle
    )
    plan = strategise(situation).plan
    calls = calls_for(profile, level, map_id)
    script = speaking.following(
        script, briefing.chronicle, records, plan, level, sure=bool(plan.weapon)
    )
    shown = {finding.read: evidence_for(finding) for finding in profile.findings if finding.held}
    # A model's plan may yet take the place of this one, with another stance.
    stance = None if services.model_name() else plan.stance
    revision = Revision(
        plan,
        script.taunt,
        noticed=tuple(noticed(records[-1])),
        calls=calls,
        tally=profile.tally,
        changes=changes(before, profile, records[-1].enemy_stance, stance),
        evidence=_evidence(plan, shown, calls),
        script=script,
    )
    return revision, situation


def without_calls(briefing: Briefing) -> Briefing:
    """With luck in place of the weapon, and of the side that is revealed with it."""

    def without(calls: Sequence[Call]) -> tuple[Call, ...]:
        return (LEFT_EARLY, SIDE_SEEN, *(call for call in calls if call.subject in GOALS))

    return replace(
        briefing,
        plan=with_calls(briefing.plan, without(briefing.calls)),
        calls=without(briefing.calls),
        calls_by_map={map_id: without(calls) for map_id, calls in briefing.calls_by_map.items()},
    )


def sealed(briefing: Briefing) -> Briefing:
    """Without what the player may not see until they have picked."""
    reads = tuple(read for read in briefing.plan.reads if read.kind not in OPTIONS)
    plan = replace(
        briefing.plan, weapon=None, side=None, terminal=None, exit=None, search_first=None
    )
    return replace(
        briefing,
        plan=replace(plan, reads=reads),
        recollection=replace(briefing.recollection, search_first=None, search_map=None),
        calls=(),
        calls_by_map={},
    )


def _evidence(plan: Plan, shown: Mapping[Read, str], calls: Sequence[Call]) -> dict[str, str]:
    """Where a call has moved a read away from the habit, the call is its reason."""
    called: dict[str, str] = {call.subject: call.text for call in calls}
    return {
        read.kind: shown.get(read) or called.get(read.kind) or READS[read.kind].evidence(read)
        for read in reversed(plan.reads)
    }
