"""Which of a model's words may be said. Whatever is dropped, a built-in line takes its place."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from pydantic import BaseModel, ValidationError

from arena.maps import MAPS
from arena.terms import WEAPON_NAMES
from memory.services.prose import ENDED, plain
from memory.strategy.pipeline import WrittenLine
from memory.telling.voice.choosing import BEFORE_A_PICK, SEALED
from memory.telling.voice.lines import LONGEST_LINE, SMALL_NUMBERS, WRITTEN_OCCASIONS

MOST_LINES = 6

PLACES = {
    re.sub(r"^the (west |east )?", "", place.name)
    for arena in MAPS.values()
    for place in arena.places
}
HABITS = ("camp", "chas", "dodg", "exit", "footwork", "heal", "lane", "reload", "terminal")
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


def fit_to_say(drafts: Iterable[object], facts: Mapping[str, Fact]) -> tuple[WrittenLine, ...]:
    lines: dict[str, WrittenLine] = {}
    for written in drafts:
        with suppress(ValidationError):
            draft = Draft.model_validate(written)
            line = WrittenLine(draft.occasion, plain(draft.text))
            if draft.fact in facts and _is_sayable(line) and _cites(line, facts[draft.fact]):
                lines.setdefault(line.text, line)
    return tuple(lines.values())[:MOST_LINES]


def fit_as_reason(reason: str, told: str) -> bool:
    """It is shown before the pick, so it may not even seem to name the weapon or the ground."""
    claims = _claims(reason)
    numbers = {claim for claim in claims if claim.isdigit()}
    return (
        any(map(str.isalpha, reason))
        and not (SEALED.search(reason) or claims & {*PLACES, "west", "east"})
        and numbers <= _claims(told)
    )


def _is_sayable(line: WrittenLine) -> bool:
    return (
        line.occasion in WRITTEN_OCCASIONS
        and len(line.text) <= LONGEST_LINE
        and bool(ENDED.search(line.text))
        and not (PROMISE.search(line.text) or THIRD_PERSON.search(line.text))
        and not (line.occasion in BEFORE_A_PICK and SEALED.search(line.text))
    )


def _cites(line: WrittenLine, fact: Fact) -> bool:
    """Giving the id is not enough: it names the fact's subject, and nothing that the fact lacks."""
    claimed, known = (_claims(text) | _deeds(text) for text in (line.text, fact.text))
    if fact.place:
        subjects = _claims(fact.place) & PLACES
    else:
        subjects = set() if line.occasion == "briefing" else known & set(HABITS)
    return bool(claimed & subjects) and claimed <= known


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
