"""Callsigns that nobody may sign up with: obscene ones, and those that pass for the site's own."""

from __future__ import annotations

import regex
from django.conf import settings
from django.core.exceptions import ValidationError
from pyobscenity import find_matches

from accounts import callsigns
from accounts.confusables import skeleton

STAFF = ("admin", "administrator", "moderator")
"""Refused as any word of a callsign."""
RESERVED = (*STAFF, "enemy", "memorium", "mod", "staff", "system")
"""Refused as the whole of one."""

# A capital after a small letter starts a new word, as in "BigName".
_WORDS = regex.compile(r"[^\p{L}\p{M}\p{N}@$]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})")
_SPELLED_OUT = regex.compile(r"(?<=\b\w)\W+(?=\w\b)")
_STRETCHED = regex.compile(r"(\p{L})\1{2,}")
_DECORATION = regex.compile(r"^(the|an?)[\s\p{P}]+|^the|[\d\s\p{P}\p{S}]+$|^[\p{P}\p{S}]+")
# What may stand beside a listed word without making an innocent name of it.
_BEFORE = regex.compile(r"(x*|big|bull|dip|dumb|horse|jack|mother|my|your?)\d*")
_AFTER = regex.compile(
    r"[bgkmt]?(e?s|ers?|ed|ing?|y|ies|g?ot|bag|face|head|hole|lord|suck\w*)?s?x*\d*"
)
# Names that those rules would take for a listed word.
_REAL_NAMES = regex.compile(r"(?i)\b(cumming|dykes|fager|raper|van dyke|dick(?= \p{L}{2}))\b")
# These hide in no real name, so they count wherever they stand.
_NEVER_INNOCENT = regex.compile(r"fuck|cocksuck|(?<!s)nigg[ae](?!rd)")
# What people type for a letter, to get a word past a filter.
_STAND_INS = {"a": "4@", "e": "3", "g": "69", "i": "1!|", "l": "1|/", "o": "0", "s": "5$", "t": "7"}
_PUNCTUATION = regex.compile(r"[^\P{P}@]")
_FOREIGN = regex.compile(r"\P{ASCII}")


def check(callsign: str) -> None:
    """Raises ValidationError with the reason. A callsign that is in use is never checked again."""
    if not settings.CALLSIGN_FILTER:
        return
    bare = _DECORATION.sub("", callsign.casefold())
    joined = _SPELLED_OUT.sub("", callsign)
    parts = _WORDS.split(_REAL_NAMES.sub("", joined))
    if _looks_like(bare, RESERVED) or any(_looks_like(part, STAFF) for part in parts):
        raise ValidationError(
            "That callsign could pass for the enemy or for this site's staff. Choose another.",
            code="reserved",
        )
    whole = "" if _REAL_NAMES.fullmatch(joined) else joined
    words = [callsigns.fold(word) for word in (whole, *parts) if word]
    if any(_is_obscene(word) or _is_blocked_here(word) for word in words):
        raise ValidationError(
            "That callsign has a word that this site does not allow. Choose another.",
            code="blocked",
        )


def _looks_like(text: str, names: tuple[str, ...]) -> bool:
    readings = callsigns.likenesses(text)
    return any(readings & callsigns.likenesses(name) for name in names)


def _is_blocked_here(word: str) -> bool:
    """The site's own words, in the disguises that the built-in ones are known in."""
    listed = filter(None, (_PUNCTUATION.sub("", entry) for entry in settings.BLOCKED_WORDS))
    return any(
        _looks_like(word, (entry,)) or _disguises(entry).fullmatch(_in_latin(word))
        for entry in listed
    )


def _disguises(entry: str) -> regex.Pattern[str]:
    letters = (
        f"[{regex.escape(letter + _STAND_INS.get(letter, ''))}]+"
        for letter in _in_latin(callsigns.fold(entry))
    )
    return regex.compile(_BEFORE.pattern + r"\p{P}*".join(letters) + _AFTER.pattern)


def _in_latin(word: str) -> str:
    return _FOREIGN.sub(lambda found: skeleton(found[0]).casefold(), word)


def _is_obscene(word: str) -> bool:
    word = _STRETCHED.sub(r"\1", word) if not find_matches(word) else word
    return bool(_NEVER_INNOCENT.search(word)) or any(
        _BEFORE.fullmatch(word[: match.start_index]) and _AFTER.fullmatch(word[match.end_index :])
        for match in find_matches(word)
    )
