"""How this plan was made: the trace and the plan in the order of the strategy graph."""

from __future__ import annotations

from dataclasses import dataclass
from typing import get_args

from arena.plan import Plan
from arena.technique import lessons_in
from memory.strategy.pipeline import RULES
from memory.telling.briefing import Briefing
from memory.telling.sealing import before_the_pick
from memory.telling.trace import COGNEE, Step, StrategyNode, Trace
from memory.telling.trust import Chart, charts
from memory.telling.wording import STANCE_TITLES, author_name, con_name, read_title

SEALED = "Sealed until you pick"
UNRECORDED = "Not recorded for this run."
PURPOSES: dict[StrategyNode, str] = {
    "remember": "Each fight is counted once. The run is also told in words, which is all that "
    "Cognee is ever sent of it.",
    "recall": "A habit counts once luck would hardly explain it. Advice from Cognee counts only if "
    "the records bear it out.",
    "propose": "A lesson is one change to how it fights. It lists those worth trying.",
    "rehearse": "It fights a copy of you with and without each lesson, and compares the health "
    "that it has left. Then it proposes again, until its time is up.",
    "choose": "The rules always make a plan. A strategist may then change it, but each part of "
    "its answer is checked first.",
}


@dataclass(frozen=True)
class Stop:
    """One node of the graph."""

    node: StrategyNode
    purpose: str
    gist: str
    steps: tuple[Step, ...]
    """The rules' first."""


@dataclass(frozen=True)
class Part:
    """One part of the plan."""

    title: str
    planned: str
    by_rules: str

    @property
    def changed(self) -> bool:
        return self.planned != self.by_rules


@dataclass(frozen=True)
class Credit:
    what: str
    text: str
    by: str


@dataclass(frozen=True)
class Walkthrough:
    run: int
    narrative: str
    stops: tuple[Stop, ...]
    reason: str
    gist: str
    """How the plan differs from that of the rules alone."""
    parts: tuple[Part, ...]
    credits: tuple[Credit, ...]
    charts: tuple[Chart, ...]


def walk_through(
    trace: Trace, briefing: Briefing, ruled: Plan, narrative: str, unrehearsed: str
) -> Walkthrough:
    """`ruled` is the plan of the rules alone. `unrehearsed` is for a trace with no rehearsal."""
    idle = {"propose": "Skipped.", "rehearse": unrehearsed} if trace.steps else {}
    planned, by_rules = _in_words(briefing.plan), _in_words(ruled)
    parts = tuple(Part(title, planned[title], by_rules[title]) for title in planned)
    changed = [part.title.lower() for part in parts if part.changed]
    return Walkthrough(
        run=briefing.runs,
        narrative=narrative,
        stops=tuple(
            _stop(node, trace, idle.get(node, UNRECORDED)) for node in get_args(StrategyNode)
        ),
        reason=briefing.reason,
        gist=f"Changed from the rules' own: {', '.join(changed)}." if changed else _as_ruled(trace),
        parts=parts,
        credits=_credits(briefing),
        charts=charts(trace.trust, briefing.insight.beliefs),
    )


def _stop(node: StrategyNode, trace: Trace, idle: str) -> Stop:
    steps = sorted(
        (one for one in trace.steps if one.node == node), key=lambda one: one.by != RULES
    )
    return Stop(node, PURPOSES[node], steps[-1].gist if steps else idle, tuple(steps))


def _as_ruled(trace: Trace) -> str:
    if any(step.by != RULES and not step.failed for step in trace.steps):
        return "The rules alone would have planned the same."
    return "The rules made it alone."


def _in_words(plan: Plan) -> dict[str, str]:
    parts = {
        "Stance": STANCE_TITLES[plan.stance] if plan.stance else "",
        "Aggression": f"{plan.aggression:.0%}",
        "Reads": ", ".join(dict.fromkeys(read_title(read.kind) for read in plan.reads)),
        "Lessons": ", ".join(sorted(lesson.title for lesson in lessons_in(plan.technique))),
        "Cons expected": ", ".join(map(con_name, plan.wary_of)),
        "Place to search": SEALED if plan.search_first else "",
        "Weapon and lane": SEALED,
    }
    return {title: text[:1].upper() + text[1:] or "None" for title, text in parts.items()}


def _credits(briefing: Briefing) -> tuple[Credit, ...]:
    recalled_by = COGNEE if briefing.source == "cognee" else RULES
    written = (
        ("Dossier", " ".join(briefing.dossier), recalled_by),
        ("How you have changed", briefing.recollection.change, COGNEE),
        ("Reason", briefing.reason, briefing.reason_by),
        *(
            (f"Line: {line.occasion}", before_the_pick(line.text), briefing.strategist)
            for line in briefing.lines
        ),
    )
    return tuple(Credit(what, text, author_name(by)) for what, text, by in written if text)
