"""Reading and writing persona files, which are TOML."""

from __future__ import annotations

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError
from tomlkit.exceptions import TOMLKitError

from arena.personas.persona import LaneRoute, Persona
from arena.personas.schema import FILE, KEYS, WAY_KEYS, in_words

SHIPPED = Path(__file__).parent / "shipped"
LONGEST_FILE = 100_000


class PersonaError(ValueError):
    """A persona file that cannot be used. The message names the file and the cause."""


def shipped_personas() -> dict[str, Persona]:
    return {path.stem: load_persona(path) for path in sorted(SHIPPED.glob("*.toml"))}


def load_persona(source: str | Path) -> Persona:
    """Read a persona from a file, or by the name of a shipped one."""
    # Path's own method raises for a name such as ~kestrel.toml, which is no user's home.
    path = Path(os.path.expanduser(source))  # noqa: PTH111
    try:
        if not path.exists() and (SHIPPED / f"{source}.toml").is_file():
            path = SHIPPED / f"{source}.toml"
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
    if len(text) > LONGEST_FILE:
        raise PersonaError(f"too long. A persona may have {LONGEST_FILE:,} characters.")
    try:
        table = FILE.validate_python(tomlkit.parse(text).unwrap())
    except TOMLKitError as error:
        raise PersonaError(f'not valid TOML: {error}. Lines look like: side = "left"') from error
    except RecursionError:
        raise PersonaError("its tables are nested too deeply.") from None
    except ValidationError as error:
        raise PersonaError(in_words(error.errors()[0])) from None
    maps = table.pop("ways", {})
    ways = (LaneRoute(map_id, side, **way) for map_id in maps for side, way in maps[map_id].items())
    persona = Persona(name, **table, ways=tuple(ways))
    if round((persona.grenade or 0) + persona.mine, 6) > 1:
        raise PersonaError("grenade and mine add up to more than 1, but a level gives only one.")
    return persona


def persona_text(persona: Persona) -> str:
    """The file that `parse_persona` reads as this persona."""
    table = _given(persona, [key for key in KEYS if key != "ways"])
    if persona.footwork:
        table["footwork"] = {
            weapon: tomlkit.item(spells).multiline(True)
            for weapon, spells in persona.footwork.spells.items()
        }
    for way in persona.ways:
        table.setdefault("ways", {}).setdefault(way.map_id, {})[way.side] = _given(way, WAY_KEYS)
    return tomlkit.dumps(table)


def _given(value: Persona | LaneRoute, keys: Collection[str]) -> dict[str, Any]:
    """The fields among those keys that are not at their defaults."""
    changed = (key for key in keys if getattr(value, key) != getattr(type(value), key))
    return {key: getattr(value, key) for key in changed}
