"""Persona files: the habits of a scripted player, in TOML."""

from __future__ import annotations

import json
import tomllib
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

from arena.personas.ways import Way, read_ways, way_text
from arena.rules import MAX_HP
from arena.terms import SIDES, STYLES, WEAPON_NAMES, Side, Style, WeaponName

SHIPPED = Path(__file__).parent / "shipped"

Dodge = Literal["left", "right"]
Reloading = Literal["eager", "empty"]
DODGES: tuple[Dodge, ...] = ("left", "right")
RELOADS: tuple[Reloading, ...] = ("eager", "empty")

CHOICES: dict[str, tuple[str, ...]] = {
    "side": SIDES,
    "weapon": WEAPON_NAMES,
    "style": STYLES,
    "dodge": DODGES,
    "reload": RELOADS,
}
LISTS = ("side", "weapon", "style")
LONGEST_LIST = 1000
NUMBERS = {
    "heal_below": (int, MAX_HP),
    "skill": (float, 1),
    "bluff_after": (int, 1000),
    "loyalty": (float, 1),
    "reaction": (int, 2000),
    "range": (float, 3),
    "dashes": (float, 30),
    "grenade": (float, 1),
    "mine": (float, 1),
    "decoy": (float, 1),
}


class PersonaError(ValueError):
    """A persona file that cannot be used. The message names the file and the cause."""


@dataclass(frozen=True)
class Persona:
    """A habit left as None is no habit: it is drawn afresh each level."""

    name: str = "persona"
    side: Side | tuple[Side, ...] | None = None
    weapon: WeaponName | tuple[WeaponName, ...] | None = None
    style: Style | tuple[Style, ...] | None = None
    dodge: Dodge | None = None
    heal_below: int | None = None
    reload: Reloading | None = None
    skill: float = 0.5
    bluff_after: int | None = None
    loyalty: float = 1.0
    """The chance of keeping each habit in a level. When one lapses, it does something else."""
    reaction: int | None = None
    """In milliseconds. With None, its skill sets this as well as its aim."""
    range: float = 1.0
    """Scales the distance at which its weapon and style have it fight."""
    dashes: float | None = None
    """A minute. With None it dashes whenever it sees the need."""
    grenade: float | None = None
    """The chance that it sets out to throw its grenade in a level. With None it seldom does."""
    mine: float = 0.0
    """The chance that it sets out to plant the grenade as a mine instead."""
    decoy: float = 0.0
    ways: tuple[Way, ...] = ()
    """A lane with no way of its own is taken by the shortest path."""


def shipped_personas() -> dict[str, Persona]:
    return {path.stem: load_persona(path) for path in sorted(SHIPPED.glob("*.toml"))}


def load_persona(source: str | Path) -> Persona:
    """Read a persona from a file, or by the name of a shipped one."""
    path = Path(source).expanduser()
    if not path.exists() and (SHIPPED / f"{source}.toml").is_file():
        path = SHIPPED / f"{source}.toml"
    try:
        return parse_persona(path.read_text(encoding="utf-8-sig"), path.stem)
    except FileNotFoundError:
        shipped = ", ".join(shipped_personas())
        raise PersonaError(f"{source}: no such file. Shipped personas: {shipped}.") from None
    except OSError as error:
        raise PersonaError(f"{source}: cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise PersonaError(f"{source}: not UTF-8 text. Save it as UTF-8.") from error
    except PersonaError as error:
        raise PersonaError(f"{source}: {error}") from None


def parse_persona(text: str, name: str = "persona") -> Persona:
    """Read a persona from the text of a file."""
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise PersonaError(f'not valid TOML: {error}. Lines look like: side = "left"') from error
    persona = Persona(name, **{key.lower(): _value(key.lower(), table[key]) for key in table})
    if round((persona.grenade or 0) + persona.mine, 6) > 1:
        raise PersonaError("grenade and mine add up to more than 1, but a level gives only one.")
    return persona


def persona_text(persona: Persona) -> str:
    """The file that `parse_persona` reads as this persona."""
    changed = (
        key for key in (*CHOICES, *NUMBERS) if getattr(persona, key) != getattr(Persona, key)
    )
    lines = [f"{key} = {json.dumps(getattr(persona, key))}\n" for key in changed]
    return "".join([*lines, *map(way_text, persona.ways)])


def _word(key: str, value: object, called: str) -> str:
    word = str(value).strip().lower().replace("center", "centre")
    if word not in CHOICES[key]:
        raise PersonaError(f"{called} is {value!r}, but must be one of {', '.join(CHOICES[key])}.")
    return word


def _value(key: str, value: object) -> Any:
    if isinstance(value, list) and key in LISTS:
        if not 0 < len(value) <= LONGEST_LIST:
            raise PersonaError(f"{key} lists {len(value)} items, but needs 1 to {LONGEST_LIST}.")
        return tuple(_word(key, one, f"item {n} of {key}") for n, one in enumerate(value, 1))
    if key in CHOICES:
        return _word(key, value, key)
    if key in NUMBERS:
        kind, most = NUMBERS[key]
        number = value if isinstance(value, (int, float)) and not isinstance(value, bool) else -1
        if 0 <= number <= most and kind(number) == number:
            return kind(number)
        wanted = "a whole number" if kind is int else "a number"
        hint = ", without quotes" if isinstance(value, str) else ""
        raise PersonaError(f"{key} is {value!r}, but must be {wanted} from 0 to {most}{hint}.")
    if key == "ways":
        try:
            return read_ways(value)
        except ValueError as error:
            raise PersonaError(str(error)) from None
    keys = [*CHOICES, *NUMBERS, "ways"]
    close = get_close_matches(key, keys, n=1)
    hint = f"Did you mean {close[0]}?" if close else f"The keys are {', '.join(keys)}."
    raise PersonaError(f"unknown key {key!r}. {hint}")
