"""What a persona file may hold, and what to tell whoever wrote something else."""

from __future__ import annotations

import reprlib
from collections.abc import Collection
from difflib import get_close_matches
from typing import Annotated, Any, Literal

import pydantic
from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, WrapValidator
from pydantic_core import ErrorDetails

from arena.footwork.steps import Steps
from arena.maps import MAPS
from arena.perks import MOST_PERKS, PERKS
from arena.personas.persona import DODGES, RELOADS
from arena.rules import MAX_HP, WORLD_HEIGHT, WORLD_WIDTH
from arena.terms import SIDES, STYLES, WEAPON_NAMES

LONGEST_LIST = 1000
LONGEST_ROUTE = 50


def _loosely(word: object) -> object:
    return word.strip().lower().replace("center", "centre") if isinstance(word, str) else word


def _or_else(complaint: str, if_text: str = "") -> WrapValidator:
    """Puts our words, with the value at their {}, in place of pydantic's."""

    def check(value: object, validate: pydantic.ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(value)
        except pydantic.ValidationError:
            hint = if_text if isinstance(value, str) else ""
            raise ValueError(complaint.format(_shown(value)) + hint) from None

    return WrapValidator(check)


def _word(words: Collection[str]) -> Any:
    complaint = _or_else(f"is {{}}, but must be one of {', '.join(words)}")
    return Annotated[Literal[tuple(words)], BeforeValidator(_loosely), complaint]


def _word_or_list(words: Collection[str]) -> Any:
    word, length = _word(words), Field(min_length=1, max_length=LONGEST_LIST)
    listed = Annotated[list[word], length, AfterValidator(tuple), Tag("[list]")]  # type: ignore[valid-type]
    which = Discriminator(lambda value: "[list]" if isinstance(value, list) else "[word]")
    return Annotated[Annotated[word, Tag("[word]")] | listed, which]


def _number(most: float, kind: type = float) -> Any:
    limits = Field(strict=True, ge=0, le=most, multiple_of=1 if kind is int else None)
    wanted = f"{'a whole number' if kind is int else 'a number'} from 0 to {most:g}"
    complaint = _or_else(f"is {{}}, but must be {wanted}", if_text=", without quotes")
    return Annotated[float, limits, AfterValidator(kind), complaint]


def _table(keys: dict[str, Any]) -> Any:
    """Every key is optional, and the result holds only those that were given."""
    fields: dict[str, Any] = {key: (kind, None) for key, kind in keys.items()}
    model = pydantic.create_model("Table", __config__={"extra": "forbid"}, **fields)
    given = AfterValidator(lambda table: {key: value for key, value in table if value is not None})
    return Annotated[model, BeforeValidator(_loose_keys), given]


def _loose_keys(table: object) -> object:
    return {_loosely(key): one for key, one in table.items()} if isinstance(table, dict) else table


_Point = Annotated[
    tuple[
        Annotated[float, Field(strict=True, ge=0, lt=WORLD_WIDTH), AfterValidator(int)],
        Annotated[float, Field(strict=True, ge=0, lt=WORLD_HEIGHT), AfterValidator(int)],
    ],
    _or_else(f"has {{}}, but a point is [x, y] within {WORLD_WIDTH} by {WORLD_HEIGHT}"),
]
_STRIDE = r"(?-u:\s*\d{1,4}(\s+-?\d{1,2}){2}\s*)"
_Spell = Annotated[
    str,
    Field(pattern=f"^{_STRIDE}(,{_STRIDE})*$"),
    _or_else('has {}, but a spell is three whole numbers for each step, like "310 7 0, 305 5 -5"'),
]
_Spells = Annotated[tuple[_Spell, ...], Field(min_length=1)]
WAY_KEYS = {
    "route": Annotated[tuple[_Point, ...], Field(max_length=LONGEST_ROUTE)],
    "wait_at": _Point,
}
KEYS = {
    "side": _word_or_list(SIDES),
    "weapon": _word_or_list(WEAPON_NAMES),
    "style": _word_or_list(STYLES),
    "dodge": _word(DODGES),
    "reload": _word(RELOADS),
    "heal_below": _number(MAX_HP, int),
    "skill": _number(1),
    "bluff_after": _number(1000, int),
    "loyalty": _number(1),
    "reaction": _number(2000, int),
    "range": _number(3),
    "dashes": _number(30),
    "grenade": _number(1),
    "mine": _number(1),
    "decoy": _number(1),
    "chases": _number(1),
    "heeds": _number(1),
    "perks": Annotated[
        tuple[_word(PERKS), ...],  # type: ignore[misc]
        Field(max_length=MOST_PERKS),
        _or_else(f"is {{}}, but must list up to {MOST_PERKS} of {', '.join(PERKS)}"),
    ],
    "footwork": Annotated[
        _table(dict.fromkeys(WEAPON_NAMES, _Spells)),
        AfterValidator(lambda spells: Steps(spells) if spells else None),
    ],
    "ways": dict[_word(MAPS), dict[_word(SIDES), _table(WAY_KEYS)]],  # type: ignore[misc]
}
FILE: pydantic.TypeAdapter[dict[str, Any]] = pydantic.TypeAdapter(_table(KEYS))


def in_words(error: ErrorDetails) -> str:
    path = [part for part in error["loc"] if part not in ("[word]", "[list]", "[key]")]
    keys = [part for part in path if isinstance(part, str)]
    name, kind = ".".join(keys), error["type"]
    if kind == "extra_forbidden" or error["loc"][-1] == "[key]":
        return _unknown(keys[:-1], keys[-1])
    if kind == "value_error":
        item = f"item {int(path[1]) + 1} of " if "[list]" in error["loc"] else ""
        return f"{item}{name} {error['ctx']['error']}."
    if "[list]" in error["loc"]:
        return f"{name} lists {len(error['input'])} items, but needs 1 to {LONGEST_LIST}."
    if keys[-1] == "route":
        return f"{name} must list at most {LONGEST_ROUTE} points."
    if keys[0] == "footwork" and keys[1:]:
        return f'{name} must list some spells, like ["310 7 0, 305 5 -5"].'
    heading = "ways.foundry.left" if keys[0] == "ways" else name
    return f"{name} must be a table, headed like [{heading}]."


def _unknown(table: list[str], key: str) -> str:
    known = ", ".join(_keys_of(table))
    if table:
        advice = "Other keys go above the first [heading]."
        return f"{'.'.join(table)} has {_shown(key)}, but takes only {known}. {advice}"
    close = get_close_matches(key, KEYS, n=1)
    hint = f"Did you mean {close[0]}?" if close else f"The keys are {known}."
    return f"unknown key {_shown(key)}. {hint}"


def _keys_of(table: list[str]) -> Collection[str]:
    if table[:1] == ["footwork"]:
        return WEAPON_NAMES
    return (KEYS, MAPS, SIDES, WAY_KEYS)[len(table)]


def _shown(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:  # Python will not write out a number with thousands of digits.
        return "far too big"
