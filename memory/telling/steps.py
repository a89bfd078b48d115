"""What the rules did at each node, as steps of the trace. A read is told, but never its aim."""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt

from arena.reads import READS
from arena.technique import LESSONS
from memory.habits.profile import Profile
from memory.habits.rehearsed import FAIR_TRY, FIRST_LESSON, MOST_LESSONS, SPREAD, SURE, Rehearsed
from memory.observing import ObservedRun
from memory.strategy.options import options_for
from memory.strategy.pipeline import RULES, Decision
from memory.strategy.rehearsal import Rehearsal
from memory.telling.briefing import Briefing
from memory.telling.evidence import ReadStatus, status_of
from memory.telling.lessons import credit_for
from memory.telling.trace import Ruling, Step
from memory.telling.wording import STANCE_TITLES, count


def remembered(run: ObservedRun, profile: Profile, seconds: float) -> Step:
    gist = (
        f"Added {count(len(run.fights), 'fight')} to its memory, which now holds {profile.fights}."
    )
    rulings = (
        Ruling("attempt", f"In level {stage}", kept=False, why="There was no fight to learn from.")
        for stage, seen in zip(run.stages, run.attempts, strict=True)
        if not seen.fought
    )
    return Step("remember", RULES, seconds, gist, tuple(rulings))


def decided(profile: Profile, briefing: Briefing, decision: Decision) -> tuple[Step, Step]:
    """Recalling and choosing, given the rules' own briefing."""
    return _recalled(briefing, decision), _chosen(profile, briefing, decision)


def rehearsed(rehearsal: Rehearsal, decision: Decision, model: str) -> tuple[Step, Step]:
    """Proposing, and rehearsing. `model` is the name of the model that proposes."""
    found, proposed = rehearsal.found, rehearsal.proposed
    ideas = (
        *(
            Ruling("idea", LESSONS[name].title, kept=True, why=f"{credit_for(by, model)}.")
            for name, by in proposed.items()
        ),
        *(
            Ruling("idea", lesson.title, kept=False, why="It failed badly in earlier rehearsals.")
            for name, lesson in LESSONS.items()
            if name not in proposed and found.is_hopeless(name)
        ),
    )
    tried = (name for name in found.tryouts if name in proposed)
    best_first = sorted(tried, key=lambda name: -found.tryouts[name].sureness(name))
    fights, held = count(rehearsal.scenes, "time"), count(len(found.held_up), "lesson")
    return (
        Step(
            "propose",
            RULES,
            decision.seconds["propose"],
            f"Listed {count(len(proposed), 'lesson')} to try.",
            ideas,
        ),
        Step(
            "rehearse",
            RULES,
            decision.seconds["rehearse"],
            f"Fought your shadow {fights}. {held.capitalize()} held up.",
            tuple(_tried(name, found) for name in best_first),
        ),
    )


def _recalled(briefing: Briefing, decision: Decision) -> Step:
    insight = briefing.insight
    held = [one for one in insight.reads if one.status != "broken"]
    rulings = (
        Ruling("dossier", " ".join(briefing.dossier), kept=True),
        *(Ruling("habit", one.title, one in held, one.evidence) for one in insight.reads),
        *(
            Ruling("habit", hunch.title, kept=False, why=f"{hunch.evidence} That could be luck.")
            for hunch in insight.hunches
        ),
    )
    gist = f"Found {count(len(held), 'habit')} that it is sure of."
    return Step("recall", RULES, decision.seconds["recall"], gist, rulings)


def _chosen(profile: Profile, briefing: Briefing, decision: Decision) -> Step:
    plan = decision.plan
    stance = STANCE_TITLES[plan.stance] if plan.stance else "any stance"
    failing = (
        Ruling("stance", tactic.title, kept=False, why=tactic.evidence)
        for tactic in briefing.insight.tactics
        if tactic.name in STANCE_TITLES and tactic.verdict == "dropped"
    )
    rulings = (
        Ruling("stance", stance.capitalize(), kept=True),
        *failing,
        *_reads(profile, briefing),
        Ruling("reason", briefing.reason, kept=True),
    )
    gist = f"Settled on {stance}, with {count(len(plan.reads), 'read')}."
    return Step("choose", RULES, decision.seconds["choose"], gist, rulings)


def _reads(profile: Profile, briefing: Briefing) -> Iterator[Ruling]:
    held = [one for one in briefing.insight.reads if one.status != "broken"]
    offered = [status_of(read, held) for read in options_for(profile, None, None).reads]

    def why_not(one: ReadStatus) -> str:
        if profile.career.has_dropped(one.read.kind):
            return "It has not paid off lately."
        if one in offered:
            return f"There is room for only {profile.capacity}."
        if READS[one.read.kind].aims:
            return "Another read already aims its shots."
        return "It does not apply to the coming fight."

    for one in held:
        carried = one in briefing.reads
        yield Ruling("read", one.title, carried, "" if carried else why_not(one))


def _tried(name: str, found: Rehearsed) -> Ruling:
    tryout, lesson = found.tryouts[name], LESSONS[name]
    if name in found.held_up:
        why = ""
    elif tryout.weight < FAIR_TRY:
        why = "Too few fights to judge by."
    elif tryout.gain <= 0:
        why = "It did not help."
    elif tryout.gain <= lesson.par:
        why = "It gains as much against anyone."
    elif tryout.sureness(name) < SURE:
        why = "That could be luck."
    elif name in found.promising:
        why = f"Your shadow is too rough to learn from until run {FIRST_LESSON} is over."
    else:
        why = f"Surer lessons took its place. It keeps {MOST_LESSONS}, and no two that clash."
    gain = f"{round(tryout.gain):+} HP a fight, give or take {SPREAD / sqrt(tryout.weight):.0f}"
    return Ruling("lesson", f"{lesson.title}: {gain}", not why, why)
