"""The rule strategist: a plan from a profile, with no model."""

from __future__ import annotations

from arena.levels.definitions import LEVELS
from arena.plan import FIRST_READS, STRANGER, Plan
from arena.technique import technique_of
from arena.terms import STANCES, Stance, Style
from memory.habits.leanings import clear
from memory.habits.profile import Profile
from memory.strategy.calling import expecting
from memory.strategy.options import Options

STANCE_AGAINST: dict[Style, Stance] = {"camp": "rush", "rush": "kite", "kite": "hold"}
STANCE_PRIORS: dict[Stance, float] = {"rush": 0.5, "hold": 0.35, "kite": 0.55}
"""How often it expects each stance to pay, until it has tried."""
TEXTBOOK = 0.25
"""How much more it expects of the stance that answers the player's style."""
RUNS_TO_KNOW = 4


def rule_plan(profile: Profile, options: Options) -> Plan:
    if not profile.runs:
        return STRANGER
    plan = Plan(
        stance="hold" if profile.career.puzzled else stance_for(profile),
        aggression=round(0.85 - 0.6 * profile.win_rate, 2),
        reads=options.reads[: profile.capacity],
        heatmaps=profile.heatmaps,
        knowledge=_knowledge(profile),
        wary_of=profile.wary_of,
        footwork=profile.footwork,
        technique=technique_of(options.lessons),
        ready_for=profile.perks,
        puzzled=profile.career.puzzled,
    )
    return expecting(plan, options.expected)


def stance_for(profile: Profile) -> Stance | None:
    """The answer to the player's style, for as long as no other has done better."""
    if not profile.fights:
        return None
    style, career = clear(profile.style), profile.career
    textbook = style and STANCE_AGAINST[style.value]

    def merit(stance: Stance) -> tuple[bool, float]:
        prior = STANCE_PRIORS[stance] + TEXTBOOK * (stance == textbook)
        return not career.has_dropped(stance), career.trial(stance).promise(prior)

    return max(STANCES, key=merit)


def _knowledge(profile: Profile) -> float:
    """Half for having met the player often enough, and half for holding reads on them."""
    # Fights, not runs, so that a run abandoned at once adds little to the multiplier.
    acquaintance = min(profile.fights / (RUNS_TO_KNOW * len(LEVELS)), 1.0)
    return round((acquaintance + min(len(profile.held) / FIRST_READS, 1.0)) / 2, 2)
