"""Which of a model's words may be said. Whatever is dropped, a built-in line takes its place."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pydantic import BaseModel, ValidationError

from arena.maps import MAPS
from arena.reads import READS
from arena.terms import WEAPON_NAMES
from memory.services.notes import Notes
from memory.services.prose import ENDED, plain
from memory.strategy.pipeline import WrittenLine
from memory.telling.sealing import PLACES, before_the_pick
from memory.telling.voice.choosing import BEFORE_A_PICK, SEALED
from memory.telling.voice.lines import LONGEST_LINE, SMALL_NUMBERS, WRITTEN_OCCASIONS

MOST_LINES = 6

HABITS = tuple(re.sub(r"(?<=\w{4})e$", "", kind) for kind in READS)
"""Stems, so that "dodging" is found as well as "dodge". A shorter one would find "land"."""
DETAILS = (
    *WEAPON_NAMES,
    *(arena.name.lower() for arena in MAPS.values()),
    *("grenade", "decoy", "west", "east", "yesterday", "never", "always"),
    *(f"{day}day" for day in ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun")),
)
NUMBERS = {"twice": "2"} | {word: str(n) for n, word in SMALL_NUMBERS.items() if n > 1}
CLAIM = re.compile(
    rf"\b({'|'.join(sorted((*PLACES, *HABITS, *DETAILS), key=len, reverse=True))}"
    r"|(?:run|level) \d+|\d+"
    r"|(?:(?<=the )|(?<=your )|(?<=went ))(?:left|right|centre)\b)"
)
DEEDS = {
    "beaten": (
        "killed|shot|finished|got|dropped|felled|downed|ended|beat|beaten|defeated|took",
        r"died|fell(?! to \d| for)|went down|lost",
    ),
    "caught": ("caught|ambushed|trapped|surprised", "walked into"),
    "fooled": ("fooled|tricked|conned|deceived|outwitted", "fell for"),
    "hit": ("hit|touched|hurt|scratched", "bled"),
    "winner": ("lost to", "won"),
}
"""For each thing that can befall someone: verbs that do it to them, and verbs that they do."""
PARTIES = {"player": "you", "enemy": "i|me|the enemy"}
THIRD_PERSON = re.compile(r"\bthe (enemy|player)\b", re.IGNORECASE)
PROMISE = re.compile(
    r"\b(I['’]ll|I (will|shall|intend|plan)|going to|this time|today|tonight)\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Fact:
    text: str
    place: str = ""
    """The name of a moment's place. A habit has none."""


class Draft(BaseModel):
    occasion: str
    fact: str
    text: str


def fit_to_say(
    drafts: Iterable[object], facts: Mapping[str, Fact], notes: Notes
) -> tuple[WrittenLine, ...]:
    lines: dict[str, WrittenLine] = {}
    for written in drafts:
        try:
            draft = Draft.model_validate(written)
        except ValidationError:
            notes.drop("line", written, "It lacks an occasion, a fact or a text.")
            continue
        line = WrittenLine(draft.occasion, plain(draft.text), notes.by)
        why = _unsayable(line) or _unfounded(line, facts.get(draft.fact))
        if not why and line.text in lines:
            why = "It repeats another line."
        if not why and len(lines) == MOST_LINES:
            why = f"Only {MOST_LINES} lines were asked for."
        if why:
            notes.drop("line", draft.text, why)
        else:
            notes.keep("line", before_the_pick(line.text))
            lines[line.text] = line
    return tuple(lines.values())


def unfit_as_reason(reason: str, told: str) -> str:
    """Why, if so. It is shown before the pick, so it may not even seem to name a call."""
    claims = _claims(reason)
    if not any(map(str.isalpha, reason)):
        return "It has no words."
    if SEALED.search(reason) or claims & {*PLACES, "west", "east"}:
        return "It names a weapon, a side or a place, and would be read before the pick."
    if {claim for claim in claims if claim.isdigit()} - _claims(told):
        return "It gives a number that it was never told."
    return ""


def _unsayable(line: WrittenLine) -> str:
    early = line.occasion in BEFORE_A_PICK
    faults = {
        "It is for an occasion that was not offered.": line.occasion not in WRITTEN_OCCASIONS,
        "It is too long.": len(line.text) > LONGEST_LINE,
        "It is not a whole sentence.": not ENDED.search(line.text),
        "It makes a promise that the plan may not keep.": PROMISE.search(line.text),
        "It does not speak as “I”, to “you”.": THIRD_PERSON.search(line.text),
        "It names a weapon or a side, and would be read before a pick.": (
            early and SEALED.search(line.text)
        ),
    }
    return next((why for why, found in faults.items() if found), "")


def _unfounded(line: WrittenLine, fact: Fact | None) -> str:
    """Giving the id is not enough: it names the fact's subject, and nothing that the fact lacks."""
    if fact is None:
        return "It cites a fact that was not offered."
    claimed, known = (_claims(text) | _deeds(text) for text in (line.text, fact.text))
    if not claimed <= known:
        return "It claims something that its fact does not say."
    if not fact.place and line.occasion == "briefing":
        return "A greeting has to be about a moment."
    subjects = _claims(fact.place) & PLACES if fact.place else known & set(HABITS)
    return "" if claimed & subjects else "It does not name its fact's place or habit."


def _claims(text: str) -> set[str]:
    """The places, habits, weapons, sides, days and numbers that a text names."""
    in_figures = re.sub(r"\w+", lambda word: NUMBERS.get(word[0], word[0]), text.lower())
    return set(CLAIM.findall(in_figures))


def _deeds(text: str) -> set[str]:
    """Who a text says was beaten, hit, caught or fooled, or won, so that no line swaps them."""
    return {
        f"{party} {deed}"
        for deed, (done_to, done_by) in DEEDS.items()
        for party, who in PARTIES.items()
        if re.search(
            rf"\b(({done_to}) ({who})|({who})( \w+)? ({done_by})"
            rf"|({who}) (was|were|got) ({done_to})|({who}) fell .* still ({done_by}))\b",
            text.lower(),
        )
    }
