"""Why the enemy has the plan that it has. All of it is shown before the pick."""

from __future__ import annotations

from arena.plan import Plan
from arena.reads import READS
from arena.terms import CON_NAMES
from memory.habits.leanings import clear
from memory.habits.profile import Profile
from memory.strategy.recollection import Recollection
from memory.strategy.rules import STANCE_AGAINST
from memory.telling.wording import STANCE_TITLES, STYLE_NOUNS

STANCE_DEEDS = {"rush": "close in fast", "hold": "hold my ground", "kite": "keep my distance"}


def reason_for(profile: Profile, plan: Plan) -> str:
    """It names no weapon and no side."""
    if not plan.stance:
        return "I have made my guess at your weapon." if plan.weapon else ""
    deed, style = f"I will {STANCE_DEEDS[plan.stance]}", clear(profile.style)
    if style and plan.stance == STANCE_AGAINST[style.value]:
        return f"{deed} to punish your {STYLE_NOUNS[style.value]}."
    if profile.career.trial(plan.stance).promise() > 0.5:
        return f"{deed}. That has worked on you."
    return f"{deed}."


def advice_taken(recalled: Recollection, plan: Plan) -> tuple[str, ...]:
    """A sentence for each piece of advice that the plan follows. The place stays sealed."""
    taken = []
    if plan.reads and plan.reads[0].kind == recalled.lead_with:
        title = READS[plan.reads[0].kind].title
        taken.append(f"It leads with the read “{title}”, which has worked on you.")
    if plan.stance and plan.stance == recalled.lead_with:
        taken.append(f"It leads by {STANCE_TITLES[plan.stance]}, which has worked on you.")
    if plan.search_first and plan.search_first == recalled.search_first:
        taken.append("It will search first at a place where it has found you before.")
    taken += [
        f"It will not fall for {CON_NAMES[con]} again."
        for con in recalled.wary_of
        if con in plan.wary_of
    ]
    return tuple(taken)
