"""The strategy graph, fetch memory -> decide strategy, for every configuration.

It needs no database and no Django settings.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from arena.plan import Plan
from memory.habits.profile import Profile
from memory.habits.recollection import Recollection
from memory.strategy.rules import rule_plan
from memory.strategy.tracing import switch_off_tracing
from memory.text.dossier import write_dossier
from memory.text.wording import listed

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


@dataclass(frozen=True)
class Decision:
    plan: Plan
    reason: str
    strategist: str = RULES


Strategist = Callable[[Situation], Decision]


class _State(TypedDict, total=False):
    situation: Situation
    strategist: Strategist
    decision: Decision


def by_rules(situation: Situation) -> Decision:
    plan = rule_plan(situation.profile, situation.level, situation.map_id)
    return Decision(plan, _reason(situation.profile, plan))


def strategise(situation: Situation, strategist: Strategist = by_rules) -> Decision:
    """A model is asked only once the rules' plan is stored, so its ServiceError leaves that one."""
    state: _State = {"situation": situation, "strategist": strategist}
    decision: Decision = _GRAPH.invoke(state)["decision"]
    return decision


def decide(profile: Profile, level: int | None = None, map_id: str | None = None) -> Plan:
    """The plan from embedded memory and the rules."""
    return strategise(Situation(profile, level=level, map_id=map_id)).plan


def _fetch_memory(state: _State) -> _State:
    """Joins what the store recalled to what the level records count."""
    asked = state["situation"]
    profile = asked.recollection.applied_to(asked.profile)
    dossier = asked.recollection.dossier or write_dossier(profile)
    return {"situation": replace(asked, profile=profile, recollection=Recollection(dossier))}


def _decide_strategy(state: _State) -> _State:
    return {"decision": state["strategist"](state["situation"])}


def _reason(profile: Profile, plan: Plan) -> str:
    steps = []
    if plan.weapon:
        steps.append(f"bring the {plan.weapon} against your {profile.next_weapon}")
    if plan.side:
        steps.append(f"search the {plan.side} first")
    if plan.stance and profile.style:
        steps.append(
            f"{STANCE_DEEDS[plan.stance]} to punish your {STYLE_NOUNS[profile.style.value]}"
        )
    return f"I will {listed(steps)}." if steps else ""


switch_off_tracing()

_GRAPH: CompiledStateGraph[_State, None, _State, _State] = (
    StateGraph(_State, input_schema=_State, output_schema=_State)
    .add_node("fetch_memory", _fetch_memory)
    .add_node("decide_strategy", _decide_strategy)
    .add_edge(START, "fetch_memory")
    .add_edge("fetch_memory", "decide_strategy")
    .add_edge("decide_strategy", END)
    .compile()
)
