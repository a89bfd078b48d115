"""Small turns of text that narratives, dossiers, graphs and errors share."""

from __future__ import annotations

from collections.abc import Sequence

from arena.maps import MAPS, map_name
from arena.reads import READS
from arena.records.incidents import is_own_goal
from arena.terms import CON_NAMES, Stance
from memory.strategy.pipeline import RULES

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
STYLE_NOUNS = {"camp": "camping", "rush": "rushing", "kite": "kiting"}
STANCE_TITLES: dict[Stance, str] = {
    "rush": "closing in",
    "hold": "holding its ground",
    "kite": "keeping its distance",
}


def count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number:,} times")


def ordinal(number: int) -> str:
    if 1 <= number <= len(ORDINALS):
        return ORDINALS[number - 1]
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def listed(items: Sequence[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def one_line(text: str) -> str:
    """Text from a service, less its line breaks and control characters."""
    return "".join(filter(str.isprintable, " ".join(text.split())))


def author_name(by: str) -> str:
    """To follow "by"."""
    return "the rules" if by == RULES else by


def place_name(map_id: str, place_id: str) -> str:
    """With its article, to follow "at". A place that has gone is known by its map."""
    place = MAPS[map_id].place(place_id) if map_id in MAPS else None
    return place.name if place else f"the {map_name(map_id)}"


def place_label(map_id: str, place_id: str) -> str:
    """To stand alone, as on a map."""
    return place_name(map_id, place_id).removeprefix("the ").capitalize()


def means(cause: str, whose: str) -> str:
    """What someone was killed with: "its rifle", "your own mine". A barrel is nobody's."""
    if cause.endswith("barrel"):
        shooter = {"your": "you", "their": "they"}.get(whose, "it")
        return f"a barrel that {shooter} shot" if is_own_goal(cause) else "a barrel"
    return f"{whose} {cause}"


def con_name(con: str) -> str:
    return next((name for known, name in CON_NAMES.items() if known == con), "a trick")


def read_title(kind: str) -> str:
    """Old records may name a read that the game no longer has."""
    return READS[kind].title if kind in READS else kind


def habit_name(kind: str) -> str:
    """What a read is about, as the enemy would put it."""
    return READS[kind].habit if kind in READS else "your habit"
