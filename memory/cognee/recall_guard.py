"""Which of Cognee's answers are fit to show to a player. Advice is read from fields alone."""

from __future__ import annotations

import re
from collections.abc import Mapping
from textwrap import shorten
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from arena.terms import SIDES, WEAPON_NAMES
from memory.cognee.prompts import CONS, PLACES, TACTICS, UNKNOWN
from memory.services.faults import Fault, ServiceError
from memory.services.notes import Notes
from memory.services.prose import plain, statements
from memory.strategy.recollection import Recollection

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

SENTENCES = 4
FEWEST_FACTS = 2
MOST_SENTENCES = 7
MAX_LENGTH = 1200
MAX_CHANGE = 240
MAX_ANSWER = 600


class Recalled(BaseModel):
    dossier: str | list[str]
    change: str | None = None
    lead_with: str | None = None
    search_first: str | None = None
    wary_of: str | list[str] | None = None


class Reply(BaseModel):
    answer: str


GRAPH_DUMP = re.compile(
    r"\b(nodes?|edges|connections)\s*:|-->|--\[|__node|[{}]|[0-9a-f]{8}-[0-9a-f]{4}-", re.IGNORECASE
)
REFUSAL = re.compile(
    r"\b(I( a|['’])m sorry|I apologi[sz]e|as an ai|language model|warming up"
    r"|I( cannot| can['’]t| won['’]t| will not|( a|['’])m (unable|not able) to)"
    r" (help(?! but| noticing)|assist|answer|provide|write|create|generate|comply|fulfill?))\b",
    re.IGNORECASE,
)
GAP = re.compile(
    # What the player lacks is a fact about them, and no gap in the enemy's memory.
    r"^(?!you\b).*"
    r"\b((no|not|insufficient|lacks?|without|\w+n['’]t)\b[^.,;]{0,40}\b(information|data|records?)"
    r"|(cannot|can['’]t|unable to) (determine|tell|say|identify)|(is|are) (unknown|not known)"
    r"|context (does not|doesn['’]t|is empty)|please (provide|share))\b",
    re.IGNORECASE,
)
_GAME_WORDS = (*WEAPON_NAMES, *SIDES, *TACTICS, *PLACES, *CONS, "camp", "kiti", "ambush")
ABOUT_THE_GAME = re.compile(rf"\b({'|'.join(map(re.escape, _GAME_WORDS))})", re.IGNORECASE)


class UnfitError(ServiceError):
    def __init__(self, why: str) -> None:
        super().__init__("cognee", Fault.NONSENSE, f"The recall was dropped: {why}.")
        self.why = f"{why.capitalize()}."


def guard(text: str | None, structured: object, notes: Notes) -> Recollection:
    """Raises ServiceError for anything that is not a short dossier."""
    try:
        # An older server ignores the schema and answers in prose.
        recalled = _fields(Recalled, text, structured) or Recalled(dossier=text or "")
        written = recalled.dossier
        dossier = _dossier(written if isinstance(written, str) else "\n\n".join(written), notes)
    except UnfitError as error:
        notes.drop("whole answer", text or structured or "", error.why)
        raise
    named = [recalled.wary_of] if isinstance(recalled.wary_of, str) else recalled.wary_of
    cons = (_named("wary_of", CONS, name, notes) for name in named or ())
    return Recollection(
        dossier=dossier,
        lead_with=_named("lead_with", TACTICS, recalled.lead_with, notes),
        search_first=_named("search_first", PLACES, recalled.search_first, notes),
        wary_of=tuple(dict.fromkeys(con for con in cons if con)),
        change=_change(recalled.change or "", notes),
    )


def guard_answer(text: str | None, structured: object) -> str:
    """The answer to a player's question. Unlike a dossier, it may say that it does not know."""
    reply = _fields(Reply, text, structured)
    answer = plain(reply.answer if reply else text or "")
    _check_shown(answer)
    return shorten(answer, MAX_ANSWER, placeholder="…")


def _fields(shape: type[M], text: str | None, structured: object) -> M | None:
    json = re.fullmatch(r"(?:```\w*\s*)?(\{.*?)(?:```)?", (text or "").strip(), re.DOTALL)
    if text and not json and REFUSAL.search(text):
        raise UnfitError("it is a refusal or a notice")
    try:
        if structured is not None:
            return shape.model_validate(structured)
        return shape.model_validate_json(json[1]) if json else None
    except ValidationError:
        raise UnfitError("its fields are missing or of the wrong type") from None


def _dossier(written: str, notes: Notes) -> tuple[str, ...]:
    sentences = statements(written)
    text = " ".join(sentences)
    _check_shown(text)
    facts = [sentence for sentence in sentences if not GAP.search(sentence)]
    # To have no data on one thing is honest. To have none on most things is a refusal.
    if REFUSAL.search(text) or 2 * len(facts) < len(sentences):
        raise UnfitError("it is a refusal or a notice")
    if len(text) > MAX_LENGTH or len(sentences) > MOST_SENTENCES:
        raise UnfitError("it rambles")
    if len(facts) < FEWEST_FACTS:
        raise UnfitError("it is too short for a dossier")
    if not any(map(ABOUT_THE_GAME.search, facts)):
        raise UnfitError("it names no weapon, place or tactic")
    for sentence in sentences[SENTENCES:]:
        notes.drop("dossier", sentence, f"A dossier has room for {SENTENCES} sentences.")
    return tuple(sentences[:SENTENCES])


def _change(written: str, notes: Notes) -> str:
    """A poor one is left out, since the dossier stands without it."""
    text = plain(written)
    poor = any(kind.search(text) for kind in (GRAPH_DUMP, REFUSAL, GAP))
    if text and (poor or " " not in text or len(text) > MAX_CHANGE):
        notes.drop("change", written, "It is not a short sentence about the player.")
        return ""
    return text


def _check_shown(text: str) -> None:
    if not any(map(str.isalnum, text)):
        raise UnfitError("it is empty")
    if GRAPH_DUMP.search(text):
        raise UnfitError("it is a dump of the graph")


def _named(field: str, choices: Mapping[str, T], given: str | None, notes: Notes) -> T | None:
    """The whole field must be one choice, by name or by id. Anything else is no opinion."""
    wanted = (given or "").strip().casefold()
    found = next((one for name, one in choices.items() if wanted in (name.casefold(), one)), None)
    if found is None and wanted not in ("", UNKNOWN):
        notes.drop(field, given, "It is not one of the choices that were offered.")
    return found
