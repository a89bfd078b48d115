"""The strategy graph, fetch memory -> decide strategy, for every configuration.

It needs no database and no Django settings.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, TypedDict

from arena.plan import Plan
from memory.habits.chronicle import Chronicle
from memory.habits.profile import Profile
from memory.strategy.options import Options, options_for
from memory.strategy.recollection import Recollection
from memory.strategy.rules import rule_plan
from memory.strategy.tracing import switch_off_tracing

if TYPE_CHECKING:
    from langgraph.graph.state import CompiledStateGraph

RULES = "rules"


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


@dataclass(frozen=True)
class WrittenLine:
    """A line that a model wrote ahead of a run."""

    occasion: str
    text: str


@dataclass(frozen=True)
class Decision:
    plan: Plan
    strategist: str = RULES
    reason: str = ""
    """In a model's own words. Without them, the briefing gives the rules' reason."""
    lines: tuple[WrittenLine, ...] = ()


Strategist = Callable[[Situation, Options], Decision]


class _State(TypedDict, total=False):
    situation: Situation
    strategist: Strategist
    options: Options
    decision: Decision


def by_rules(situation: Situation, options: Options) -> Decision:
    plan = rule_plan(situation.profile, options)
    return Decision(situation.recollection.steer(plan, options.reads, situation.map_id))


def strategise(situation: Situation, strategist: Strategist = by_rules) -> Decision:
    """A model is asked only once the rules' plan is stored, so its ServiceError leaves that one."""
    state: _State = {"situation": situation, "strategist": strategist}
    decision: Decision = graph().invoke(state)["decision"]
    return decision


def decide(profile: Profile, level: int | None = None, map_id: str | None = None) -> Plan:
    """The plan from embedded memory and the rules."""
    return strategise(Situation(profile, level=level, map_id=map_id)).plan


@cache
def graph() -> CompiledStateGraph[_State, None, _State, _State]:
    """Built at its first use, as LangGraph is large and a process that serves pages needs none."""
    from langgraph.graph import END, START, StateGraph

    switch_off_tracing()
    return (
        StateGraph(_State, input_schema=_State, output_schema=_State)
        .add_node("fetch_memory", _fetch_memory)
        .add_node("decide_strategy", _decide_strategy)
        .add_edge(START, "fetch_memory")
        .add_edge("fetch_memory", "decide_strategy")
        .add_edge("decide_strategy", END)
        .compile()
    )


def _fetch_memory(state: _State) -> _State:
    asked = state["situation"]
    return {"options": options_for(asked.profile, asked.level, asked.map_id)}


def _decide_strategy(state: _State) -> _State:
    return {"decision": state["strategist"](state["situation"], state["options"])}
