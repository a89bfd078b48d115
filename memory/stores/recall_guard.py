"""What we ask Cognee to recall, and which of its answers are fit to show to a player."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError

from arena.terms import SIDES, WEAPON_NAMES, Side, Style, WeaponName
from memory.habits.recollection import Recollection
from memory.services.faults import Fault, ServiceError
from memory.text.wording import one_line

T = TypeVar("T")

SENTENCES = 4
MAX_LENGTH = 900
TOP_K = 20

QUERY = "What are the player's current habits as of run {run}: side, weapon, style and healing?"
PROMPT = """\
You are the enemy in an arena shooter, and the context is your memory of one player's runs.
Runs are numbered, and run {run} is the latest. Where runs disagree, the highest number is right:
a run counts half as much as the one two runs after it.
Write a dossier of exactly four short sentences, addressed to the player as "you":
their map and side; their weapon and style; their accuracy and kills; their healing and tasks.
If they never heal, say so. Use only facts from the context. Do not list nodes or connections.
Where fields are asked for, give the player's current habits, or "unknown"."""


class Recalled(BaseModel):
    dossier: str = Field(description="Exactly four sentences, addressed to the player.")
    side: Literal[Side, "unknown"]
    weapon: Literal[WeaponName, "unknown"]
    style: Literal[Style, "unknown"]
    percent_of_levels_won: int | None = Field(default=None, ge=0, le=100)


GRAPH_DUMP = re.compile(
    r"\b(nodes?|edges|connections)\s*:|-->|--\[|__node|[{}]|[0-9a-f]{8}-[0-9a-f]{4}-", re.IGNORECASE
)
REFUSAL = re.compile(
    r"\b(sorry|as an ai|language model|warming up|knowledge graph|(provided|given) context"
    r"|the context|I( a|['’])m (unable|not able)|I (cannot|can['’]t) (help|assist|answer|provide)"
    r"|(no|not enough|insufficient) (information|data))\b",
    re.IGNORECASE,
)
SIDE_WORDS: dict[str, Side] = {side: side for side in SIDES} | {"center": "centre"}
WEAPON_WORDS: dict[str, WeaponName] = {weapon: weapon for weapon in WEAPON_NAMES}
STYLE_WORDS: dict[str, Style] = {"camp": "camp", "rush": "rush", "kit[ei]": "kite"}


def guard(text: str | None, structured: object) -> Recollection:
    """Raises ServiceError for anything that is not a short dossier with habits in it."""
    text = (text or "").strip()
    try:
        if structured is not None:
            return _from_fields(Recalled.model_validate(structured))
        if text.startswith("{"):
            return _from_fields(Recalled.model_validate_json(text))
    except ValidationError:
        raise _dropped("its fields are missing or out of range") from None
    # An older server ignores the schema and answers in prose.
    return Recollection(
        dossier=_sentences(text),
        side=_named(SIDE_WORDS, text),
        weapon=_named(WEAPON_WORDS, text),
        style=_named(STYLE_WORDS, text),
    )


def _from_fields(recalled: Recalled) -> Recollection:
    won = recalled.percent_of_levels_won
    return Recollection(
        dossier=_sentences(recalled.dossier),
        side=None if recalled.side == "unknown" else recalled.side,
        weapon=None if recalled.weapon == "unknown" else recalled.weapon,
        style=None if recalled.style == "unknown" else recalled.style,
        win_rate=None if won is None else won / 100,
    )


def _sentences(text: str) -> tuple[str, ...]:
    # Models like to number their sentences, or to bullet them.
    text = one_line(re.sub(r"^\s*(\d[.)]|[-*])\s+", "", text, flags=re.MULTILINE))
    sentences = re.split(r"(?<=[.!?])\s+(?![a-z])", text)
    if not text:
        raise _dropped("it is empty")
    if GRAPH_DUMP.search(text):
        raise _dropped("it is a dump of the graph")
    if REFUSAL.search(text):
        raise _dropped("it is a refusal or a notice")
    if len(text) > MAX_LENGTH or len(sentences) > SENTENCES + 1:
        raise _dropped("it rambles")
    if len(sentences) < SENTENCES - 1:
        raise _dropped("it is too short for a dossier")
    if not any(
        re.search(rf"\b{word}", text, re.IGNORECASE) for word in (*WEAPON_WORDS, *STYLE_WORDS)
    ):
        raise _dropped("it names no weapon and no style")
    return tuple(sentences[:SENTENCES])


def _named(words: Mapping[str, T], text: str) -> T | None:
    """Prose that names two values may be denying one, so it leaves the matter to the counts."""
    named = {value for word, value in words.items() if re.search(rf"\b{word}", text, re.IGNORECASE)}
    return named.pop() if len(named) == 1 else None


def _dropped(why: str) -> ServiceError:
    return ServiceError("cognee", Fault.NONSENSE, f"The recall was dropped: {why}.")
