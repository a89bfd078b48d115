"""Persona files: the habits of a scripted player, in TOML."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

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
NUMBERS = {"heal_below": (int, MAX_HP), "skill": (float, 1), "bluff_after": (int, 1000)}


class PersonaError(ValueError):
    """A persona file that cannot be used. The message names the file and the cause."""


@dataclass(frozen=True)
class Persona:
    """A habit left as None is no habit: it is drawn afresh each level."""

    name: str = "persona"
    side: Side | None = None
    weapon: WeaponName | None = None
    style: Style | None = None
    dodge: Dodge | None = None
    heal_below: int | None = None
    reload: Reloading | None = None
    skill: float = 0.5
    bluff_after: int | None = None


def shipped_personas() -> dict[str, Persona]:
    return {path.stem: load_persona(path) for path in sorted(SHIPPED.glob("*.toml"))}


def load_persona(source: str | Path) -> Persona:
    """Read a persona from a file, or by the name of a shipped one."""
    path = Path(source).expanduser()
    if not path.exists() and (SHIPPED / f"{source}.toml").is_file():
        path = SHIPPED / f"{source}.toml"
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        return Persona(path.stem, **{key.lower(): _value(key.lower(), table[key]) for key in table})
    except FileNotFoundError:
        shipped = ", ".join(shipped_personas())
        raise PersonaError(f"{source}: no such file. Shipped personas: {shipped}.") from None
    except OSError as error:
        raise PersonaError(f"{source}: cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise PersonaError(f"{source}: not UTF-8 text. Save it as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        hint = 'Lines look like: side = "left"'
        raise PersonaError(f"{source}: not valid TOML: {error}. {hint}") from error
    except PersonaError as error:
        raise PersonaError(f"{source}: {error}") from None


def _value(key: str, value: object) -> Any:
    if key in CHOICES:
        word = str(value).strip().lower().replace("center", "centre")
        if word not in CHOICES[key]:
            raise PersonaError(f"{key} is {value!r}, but must be one of {', '.join(CHOICES[key])}.")
        return word
    if key in NUMBERS:
        kind, most = NUMBERS[key]
        number = value if isinstance(value, (int, float)) and not isinstance(value, bool) else -1
        if 0 <= number <= most and kind(number) == number:
            return kind(number)
        wanted = "a whole number" if kind is int else "a number"
        raise PersonaError(f"{key} is {value!r}, but must be {wanted} from 0 to {most}.")
    keys = [*CHOICES, *NUMBERS]
    close = get_close_matches(key, keys, n=1)
    hint = f"Did you mean {close[0]}?" if close else f"The keys are {', '.join(keys)}."
    raise PersonaError(f"unknown key {key!r}. {hint}")
