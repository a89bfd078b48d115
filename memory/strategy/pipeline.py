"""The strategy graph, fetch memory -> decide strategy, for every configuration.

It needs no database and no Django settings.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, TypedDict

from arena.plan import Plan
from memory.habits.chronicle import Chronicle
from memory.habits.profile import Profile
from memory.habits.recollection import Recollection, value_of
from memory.habits.tactics import Trial
from memory.strategy.rules import STANCE_AGAINST, offered_reads, rule_plan
from memory.strategy.tracing import switch_off_tracing
from memory.telling.dossier import write_dossier
from memory.telling.voice.lines import WrittenLine

if TYPE_CHECKING:
    from langgraph.graph.state import CompiledStateGraph

RULES = "rules"

STYLE_NOUNS = {"camp": "camping", "rush": "rushing", "kite": "kiting"}
STANCE_DEEDS = {"rush": "close in fast", "hold": "hold my ground", "kite": "keep my distance"}


@dataclass(frozen=True)
class Situation:
    """What a plan is wanted for: a whole run, or one level of a run that is under way."""

    profile: Profile
    recollection: Recollection = field(default_factory=Recollection)
    level: int | None = None
    map_id: str | None = None
    this_run: tuple[str, ...] = ()
    chronicle: Chronicle = field(default_factory=Chronicle)


@dataclass(frozen=True)
class Decision:
    plan: Plan
    reason: str
    strategist: str = RULES
    lines: tuple[WrittenLine, ...] = ()


Strategist = Callable[[Situation], Decision]


class _State(TypedDict, total=False):
    situation: Situation
    strategist: Strategist
    decision: Decision


def by_rules(situation: Situation) -> Decision:
    asked = situation.profile, situation.level, situation.map_id
    plan = situation.recollection.steer(rule_plan(*asked), offered_reads(*asked), situation.map_id)
    return Decision(plan, reason_for(situation.profile, plan))


def strategise(situation: Situation, strategist: Strategist = by_rules) -> Decision:
    """A model is asked only once the rules' plan is stored, so its ServiceError leaves that one."""
    state: _State = {"situation": situation, "strategist": strategist}
    decision: Decision = graph().invoke(state)["decision"]
    return decision


def decide(profile: Profile, level: int | None = None, map_id: str | None = None) -> Plan:
    """The plan from embedded memory and the rules."""
    return strategise(Situation(profile, level=level, map_id=map_id)).plan


def reason_for(profile: Profile, plan: Plan) -> str:
    """It is shown before the pick, so it names no weapon and no side."""
    style = value_of(profile.style)
    if not plan.stance:
        return "I have made my guess at your weapon." if plan.weapon else ""
    deed = f"I will {STANCE_DEEDS[plan.stance]}"
    if style and plan.stance == STANCE_AGAINST[style]:
        return f"{deed} to punish your {STYLE_NOUNS[style]}."
    trial = profile.career.trials.get(plan.stance, Trial())
    if trial.promise() > 0.5:
        return f"{deed}. That has worked on you."
    return f"{deed}. It is time that I tried something else."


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
    """Where no dossier was recalled, one is written from the level records."""
    asked = state["situation"]
    dossier = asked.recollection.dossier or write_dossier(asked.profile)
    recollection = replace(asked.recollection, dossier=dossier)
    return {"situation": replace(asked, recollection=recollection)}


def _decide_strategy(state: _State) -> _State:
    return {"decision": state["strategist"](state["situation"])}
