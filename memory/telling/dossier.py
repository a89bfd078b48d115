"""The embedded store's dossier: four sentences, each of which the level records bear out."""

from __future__ import annotations

from typing import Any

from arena.terms import Style
from memory.habits.profile import Profile, Tendency
from memory.telling.insight import span_of
from memory.telling.wording import count, map_name

STYLES: dict[Style, str] = {
    "camp": "you camp, waiting for the fight to come to you",
    "rush": "you rush, closing in at first sight",
    "kite": "you kite, giving ground as you shoot",
}


def write_dossier(profile: Profile) -> tuple[str, ...]:
    if not profile.runs:
        return ()
    if not profile.attempts:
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
        shown = " that showed one" if side.total < profile.attempts else ""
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
    span = span_of(profile).capitalize()
    aim = f"shot with {profile.accuracy:.0%} accuracy" if profile.shots else "never fired a shot"
    kills, deaths = count(profile.kills, "kill"), count(profile.deaths, "death")
    return f"{span} you {aim}, for {kills} and {deaths}."


def _upkeep(profile: Profile) -> str:
    if profile.heal_below:
        healing = f"You {'heal' if profile.heals else 'try to heal'} below {profile.heal_below} HP"
    else:
        healing = "These days you never heal" if profile.heals else "You never heal"
    tasks = count(profile.tasks, "terminal task") + (" in all" if profile.tasks else "")
    return f"{healing}, and you have finished {tasks}."


def _verb(tendency: Tendency[Any], habitual: str, participle: str) -> str:
    """A value can lead through recency alone, and is then not yet called a habit."""
    return habitual if 2 * tendency.count > tendency.total else f"have lately {participle}"
