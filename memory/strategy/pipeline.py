"""The strategy graph, for every configuration: recall, propose, rehearse, choose.

Proposing and rehearsing take turns while a budget lasts. With none, it goes straight to choosing.

It needs no database and no Django settings.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from time import perf_counter
from typing import TYPE_CHECKING, TypedDict

from arena.plan import Plan
from memory.habits.chronicle import Chronicle
from memory.habits.profile import Profile
from memory.habits.rehearsed import Proposer
from memory.strategy.options import Options, options_for
from memory.strategy.privacy import switch_off_langsmith
from memory.strategy.proposals import proposals
from memory.strategy.recollection import Recollection
from memory.strategy.rehearsal import Rehearsal
from memory.strategy.rules import rule_plan

if TYPE_CHECKING:
    from langgraph.graph.state import CompiledStateGraph

RULES = "rules"
MOST_STEPS = 100_000
"""LangGraph wants a limit of its own on a loop. A rehearsal's budget ends it long before."""


@dataclass(frozen=True)
class Situation:
    """What a plan is wanted for: a whole run, or one level of a run that is under way."""

    profile: Profile
    recollection: Recollection = field(default_factory=Recollection)
    level: int | None = None
    map_id: str | None = None
    chronicle: Chronicle = field(default_factory=Chronicle)
    """For a model, which may write lines about its moments."""
    this_run: tuple[str, ...] = ()
    """For a model: a sentence on each attempt so far."""
    ideas: tuple[str, ...] = ()
    """The lessons that a model has asked to have rehearsed."""
    twist: str = ""


@dataclass(frozen=True)
class WrittenLine:
    """A line that a model wrote ahead of a run."""

    occasion: str
    text: str
    by: str = ""


@dataclass(frozen=True)
class Decision:
    plan: Plan
    strategist: str = RULES
    reason: str = ""
    """In a model's own words. Without them, the briefing gives the rules' reason."""
    lines: tuple[WrittenLine, ...] = ()
    ideas: tuple[str, ...] = ()
    """The lessons that a model wants rehearsed next."""
    seconds: dict[str, float] = field(default_factory=dict, compare=False)
    """By node, how long the graph spent there."""


Strategist = Callable[[Situation, Options], Decision]


class _State(TypedDict, total=False):
    situation: Situation
    strategist: Strategist
    rehearsal: Rehearsal | None
    options: Options
    proposals: dict[str, Proposer]
    decision: Decision
    seconds: dict[str, float]


def by_rules(situation: Situation, options: Options) -> Decision:
    plan = rule_plan(situation.profile, options)
    return Decision(situation.recollection.steer(plan, options.reads, situation.map_id))


def strategise(
    situation: Situation, strategist: Strategist = by_rules, rehearsal: Rehearsal | None = None
) -> Decision:
    """A model is asked only once the rules' plan is stored, so its ServiceError leaves that one.

    Afterwards, a rehearsal that was given holds what it found.
    """
    state: _State = {"situation": situation, "strategist": strategist, "rehearsal": rehearsal}
    done = graph().invoke(state, {"recursion_limit": MOST_STEPS})
    decision: Decision = done["decision"]
    return replace(decision, seconds=done["seconds"])


def decide(
    profile: Profile, level: int | None = None, map_id: str | None = None, twist: str = ""
) -> Plan:
    """The plan from embedded memory and the rules."""
    return strategise(Situation(profile, level=level, map_id=map_id, twist=twist)).plan


@cache
def graph() -> CompiledStateGraph[_State, None, _State, _State]:
    """Built at its first use, as LangGraph is large and a process that serves pages needs none."""
    from langgraph.graph import END, START, StateGraph

    switch_off_langsmith()
    nodes = {"recall": _recall, "propose": _propose, "rehearse": _rehearse, "choose": _choose}
    builder = StateGraph(_State, input_schema=_State, output_schema=_State)
    for name, node in nodes.items():
        builder.add_node(name, partial(_timed, name, node))
    return (
        builder.add_edge(START, "recall")
        .add_conditional_edges("recall", _next, ["propose", "choose"])
        .add_edge("propose", "rehearse")
        .add_conditional_edges("rehearse", _next, ["propose", "choose"])
        .add_edge("choose", END)
        .compile()
    )


def _timed(name: str, node: Callable[[_State], _State], state: _State) -> _State:
    began, spent = perf_counter(), state.get("seconds", {})
    changes = node(state)
    return {**changes, "seconds": spent | {name: spent.get(name, 0) + perf_counter() - began}}


def _recall(state: _State) -> _State:
    asked = state["situation"]
    return {"options": options_for(asked.profile, asked.level, asked.map_id, asked.twist)}


def _next(state: _State) -> str:
    rehearsal = state["rehearsal"]
    return "propose" if rehearsal and rehearsal.goes_on() else "choose"


def _propose(state: _State) -> _State:
    asked, rehearsal = state["situation"], state["rehearsal"]
    assert rehearsal
    found = rehearsal.found
    return {"proposals": proposals(rehearsal.shadow, found, asked.recollection, asked.ideas)}


def _rehearse(state: _State) -> _State:
    rehearsal = state["rehearsal"]
    assert rehearsal
    rehearsal.try_out(state["proposals"])
    return {"options": replace(state["options"], lessons=rehearsal.found.held_up)}


def _choose(state: _State) -> _State:
    return {"decision": state["strategist"](state["situation"], state["options"])}
