"""Memory's own dossier: four sentences, each of which the level records bear out."""

from __future__ import annotations

from typing import Any

from arena.maps import map_name
from arena.terms import Side, Style
from memory.habits.leanings import Tendency, clear
from memory.habits.profile import Profile
from memory.telling.wording import count

STYLES: dict[Style, tuple[str, str]] = {
    "camp": ("camp", "camped"),
    "rush": ("rush in", "rushed in"),
    "kite": ("kite", "kited"),
}


def write_dossier(profile: Profile) -> tuple[str, ...]:
    if not profile.runs:
        return ()
    if not profile.fights:
        return (
            "You have left before any fight, and have shown no favourite side.",
            "Your weapon and your style are still unclear.",
            "You have never fired a shot in a fight.",
            "You have hacked no terminals in one.",
        )
    return _ground(profile), _manner(profile), _results(profile), _upkeep(profile)


def _ground(profile: Profile) -> str:
    where, way = "move between maps", "switch sides" if profile.side else "have shown no side"
    if arena := clear(profile.map):
        where = f"{_verb(arena, 'fight', 'fought')} in the {map_name(arena.value)}"
    if (side := clear(profile.side)) and side.usual:
        way = f"favour {_side(side.value)} ({side.count} of {count(side.total, 'fight')})"
    elif side:
        way = f"have lately taken {_side(side.value)}"
    return _both(where, way)


def _manner(profile: Profile) -> str:
    arms, manner = "vary your weapon", "have no clear style"
    if weapon := clear(profile.weapon):
        arms = f"{_verb(weapon, 'carry', 'carried')} the {weapon.value}"
    if style := clear(profile.style):
        manner = _verb(style, *STYLES[style.value])
    return _both(arms, manner)


def _both(first: str, second: str) -> str:
    """One sentence, which does not hedge twice in the same words."""
    for hedge, again in (("mostly ", "tend to "), ("have lately ", "")):
        if first.startswith(hedge) and second.startswith(hedge):
            second = again + second.removeprefix(hedge)
    return f"You {first}, and {second}."


def _results(profile: Profile) -> str:
    totals = profile.career.totals
    aim = f"with {totals.accuracy:.0%} accuracy" if totals.shots else "and have never fired"
    deaths = count(totals.deaths, "death")
    if totals.trades:
        some = "" if totals.trades == totals.deaths else f"{totals.trades} "
        deaths += f" ({some}in {'a level' if totals.trades == 1 else 'levels'} that you still won)"
    return f"You have {count(totals.kills, 'kill')} and {deaths}, {aim}."


def _upkeep(profile: Profile) -> str:
    totals, healing = profile.career.totals, "You never heal"
    reads = (finding.read for finding in profile.findings if finding.read.kind == "heal")
    if profile.heal_below and (read := next(reads)):
        verb = "heal" if totals.heals else "try to heal"
        often = "" if read.count == read.total else "mostly "
        often = often if 2 * read.count > read.total else "sometimes "
        healing = f"You {often}{verb} below {profile.heal_below} HP"
    elif totals.heals:
        healing = "These days you never heal"
    return f"{healing}, and have hacked {count(totals.tasks, 'terminal')}."


def _verb(tendency: Tendency[Any], habitual: str, participle: str) -> str:
    if tendency.count == tendency.total:
        return habitual
    return f"mostly {habitual}" if tendency.usual else f"have lately {participle}"


def _side(side: Side) -> str:
    return "the centre" if side == "centre" else f"the {side} side"
