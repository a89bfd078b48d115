"""What the enemy brings to each level of a run."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from arena.plan import STRANGER, Plan, Read
from arena.reads import READS
from memory.habits.profile import Profile
from memory.habits.tally import PickTally
from memory.observing import ObservedRun
from memory.strategy.pipeline import Situation
from memory.telling.briefing import Briefing
from memory.telling.calls import Call, calls_for, unrepeated, with_calls
from memory.telling.changes import changes, noticed, ready_line
from memory.telling.evidence import evidence_for
from memory.telling.lessons import lessons_learned
from memory.telling.voice import speaking
from memory.telling.voice.script import Script


@dataclass(frozen=True)
class Revision:
    """What the enemy brings to the next level, and what it noticed in the last."""

    plan: Plan = STRANGER
    taunt: str = ""
    """What it says while the player picks a weapon."""
    noticed: tuple[str, ...] = ()
    """A line on what it has begun to pick up on, unless there is a change to tell of."""
    calls: tuple[Call, ...] = ()
    """Sealed, like the plan, until the player has picked. The weapon's comes first."""
    tally: PickTally = field(default_factory=PickTally)
    """Of every fight before the coming one."""
    changes: tuple[str, ...] = ()
    """A line on what has changed in its plan, if anything has."""
    evidence: dict[str, str] = field(default_factory=dict)
    """By kind, why it plays each of the plan's reads. Sealed."""
    script: Script = field(default_factory=Script)


def opening(briefing: Briefing, map_id: str, seed: int, now: datetime) -> Revision:
    plan, calls = briefing.plan, briefing.calls_by_map.get(map_id, briefing.calls)
    if calls != briefing.calls:
        plan = with_calls(plan, calls)
    told = any(one.new for one in lessons_learned(briefing))
    taunt, script = speaking.opening(
        briefing.chronicle, plan, map_id, seed, now, briefing.lines, lesson_told=told
    )
    # The briefing has just given these, so one that lapses and comes back is no news.
    script = replace(
        script, repertoire=script.repertoire.after_news(*map(ready_line, plan.ready_for))
    )
    shown = {status.read: status.evidence for status in briefing.reads}
    return Revision(
        plan,
        taunt,
        calls=calls,
        tally=briefing.insight.tally,
        evidence=_evidence(plan, shown, calls),
        script=_under(calls, script),
    )


def following(
    situation: Situation,
    plan: Plan,
    so_far: ObservedRun,
    before: Profile,
    script: Script | None,
    *,
    final: bool,
) -> Revision:
    """`before` and `script` are as they stood before the last attempt.

    A plan that is not `final` may yet give way to a model's, so its stance is not announced.
    """
    profile, level, last = situation.profile, situation.level or 1, so_far.attempts[-1]
    calls = calls_for(profile.career, level, situation.map_id)
    taunt, script = speaking.following(script, situation.chronicle, so_far, plan, level)
    shown = {finding.read: evidence_for(finding) for finding in profile.held}
    # News is remembered as its speech is. A change can be news again in the next run.
    voice = script.repertoire
    settled, earlier = plan if final else None, (*voice.rested, *voice.resting)
    changed = changes(
        before, profile, last.record, settled, level, voice.said, earlier, situation.twist
    )
    stirring = () if changed else noticed(before, profile, (*voice.resting, *voice.said))
    script = replace(script, repertoire=voice.after_news(*changed, *stirring))
    told = unrepeated(calls, calls_for(before.career, last.record.level, situation.map_id))
    return Revision(
        plan,
        taunt,
        noticed=stirring,
        calls=told,
        tally=profile.career.tally,
        changes=changed,
        evidence=_evidence(plan, shown, calls),
        script=_under(told, script),
    )


def _evidence(plan: Plan, shown: Mapping[Read, str], calls: Sequence[Call]) -> dict[str, str]:
    """Where a call has moved a read away from the habit, the call is its reason."""
    called: dict[str, str] = {call.subject: call.text for call in calls}
    return {
        read.kind: shown.get(read) or called.get(read.kind) or READS[read.kind].evidence(read)
        for read in reversed(plan.reads)
    }


def _under(calls: Sequence[Call], script: Script) -> Script:
    if calls and calls[0].text:
        script = script.explained()
    return script.matching() if any(call.matching for call in calls) else script
