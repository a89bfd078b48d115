"""Memory's own dossier: four sentences, each of which the level records bear out."""

from __future__ import annotations

from typing import Any

from arena.maps import map_name
from arena.terms import Style
from memory.habits.leanings import Tendency
from memory.habits.profile import Profile
from memory.telling.insight import span_of
from memory.telling.wording import count

STYLES: dict[Style, str] = {
    "camp": "you camp, waiting for the fight to come to you",
    "rush": "you rush, closing in at first sight",
    "kite": "you kite, giving ground as you shoot",
}


def write_dossier(profile: Profile) -> tuple[str, ...]:
    if not profile.runs:
        return ()
    if not profile.fights:
        return (
            "You have left before any fight, and have shown no favourite side.",
            "Your weapon and your style are still unclear.",
            "You have never fired a shot in a fight.",
            "You have finished no terminal tasks in one.",
        )
    return _ground(profile), _manner(profile), _results(profile), _upkeep(profile)


def _ground(profile: Profile) -> str:
    place = map_name(profile.map.value) if profile.map else "the arena"
    mostly = "mostly " if profile.map and profile.map.count < profile.map.total else ""
    if side := profile.side:
        shown = " that showed one" if side.total < profile.fights else ""
        return (
            f"You {mostly}fight in {place}, and {_verb(side, 'favour', 'taken')} the {side.value} "
            f"side ({side.count} of {count(side.total, 'fight')}{shown} {span_of(profile)})."
        )
    return f"You {mostly}fight in {place}, and have shown no favourite side."


def _manner(profile: Profile) -> str:
    weapon = profile.weapon
    arms = f"{_verb(weapon, 'carry', 'carried')} the {weapon.value}" if weapon else "go unarmed"
    style = STYLES[profile.style.value] if profile.style else "your style is still unclear"
    return f"You {arms}, and {style}."


def _results(profile: Profile) -> str:
    span, totals = span_of(profile).capitalize(), profile.career.totals
    aim = f"shot with {totals.accuracy:.0%} accuracy" if totals.shots else "never fired a shot"
    kills, deaths = count(totals.kills, "kill"), count(totals.deaths, "death")
    return f"{span} you {aim}, for {kills} and {deaths}."


def _upkeep(profile: Profile) -> str:
    totals = profile.career.totals
    if profile.heal_below:
        healing = f"You {'heal' if totals.heals else 'try to heal'} below {profile.heal_below} HP"
    else:
        healing = "These days you never heal" if totals.heals else "You never heal"
    tasks = count(totals.tasks, "terminal task") + (" in all" if totals.tasks else "")
    return f"{healing}, and you have finished {tasks}."


def _verb(tendency: Tendency[Any], habitual: str, participle: str) -> str:
    """A value can lead through recency alone, and is then not yet called a habit."""
    return habitual if 2 * tendency.count > tendency.total else f"have lately {participle}"
