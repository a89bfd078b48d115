"""What a callsign may be, and when two are the same one."""

from __future__ import annotations

import secrets
import unicodedata

import regex
from django.core.exceptions import ValidationError

from accounts.confusables import skeleton

SHORTEST, LONGEST = 2, 20
# A character, as a reader counts them, may take several code points.
MAX_CODE_POINTS = 120
SUGGESTED = (
    "Cinder",
    "Heron",
    "Jackal",
    "Lantern",
    "Magpie",
    "Nomad",
    "Sable",
    "Tempest",
    "Wraith",
)

# Unicode does not class the blank Braille pattern as a space, though it draws as one.
_SPACES = regex.compile(r"[\s\u2800]+")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
# Joiners and variation selectors spell words in Persian and Indic scripts, and build emoji.
_SPELLING = regex.compile(r"(?<=[^\p{ASCII}\p{Cf}])[\u200c\u200d]|(?<=\p{Emoji})\ufe0f")
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\p{Co}\p{Cn}\p{Bidi_Control}]")
_STACKED = regex.compile(r"^\p{M}|\p{M}{5}")
_CHARACTER = regex.compile(r"\X")
_LETTER = regex.compile(r"\p{L}")
_ACCENTS = regex.compile(r"[\u0300-\u036f]")
# Unicode takes these for letters of their own, but a keyboard that lacks them does not.
_TYPED_AS = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "đ": "d", "ħ": "h", "ł": "l", "ø": "o"}
)


def suggest() -> str:
    """A gamepad cannot type."""
    return f"{secrets.choice(SUGGESTED)} {secrets.randbelow(9000) + 1000}"


def tidy(typed: str) -> str:
    """The callsign as it is shown: as typed, less stray spaces and invisible characters."""
    visible = _INVISIBLE.sub(
        lambda found: found[0] if _SPELLING.match(typed, found.start()) else "", typed
    )
    return unicodedata.normalize("NFC", _SPACES.sub(" ", visible).strip())


def validate(callsign: str) -> None:
    if found := _UNPRINTABLE.search(callsign):
        raise ValidationError(
            f"A callsign cannot hold U+{ord(found[0]):04X}, which is not a printable character.",
            code="unprintable",
        )
    length = len(_CHARACTER.findall(callsign))
    # An Indic syllable is drawn as one character, however many letters it joins.
    if max(length, len(_LETTER.findall(callsign))) < SHORTEST:
        raise ValidationError(
            f"A callsign needs at least {SHORTEST} visible characters.", code="short"
        )
    if length > LONGEST:
        raise ValidationError(
            f"A callsign has at most {LONGEST} characters, and this one has {length}.", code="long"
        )
    if _STACKED.search(callsign) or len(callsign) > MAX_CODE_POINTS:
        raise ValidationError("That callsign has too many accents or joined signs.", code="stacked")


def fold(callsign: str) -> str:
    """The same for every way of typing one callsign: any case, width, spacing or invisibles."""
    return unicodedata.normalize("NFKC", _bare(callsign).upper().casefold())


def searchable(text: str) -> str:
    """Folded, and without accents, which whoever searches may not know or be able to type."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFD", fold(text)))
    return unicodedata.normalize("NFC", plain).translate(_TYPED_AS)


def likenesses(callsign: str) -> set[str]:
    """Two callsigns look alike if they share one of these (Unicode's confusable skeletons).

    What a letter resembles depends on its case: Greek nu is an N in capitals and a v in small
    letters. So a callsign is taken as typed, in small letters and in capitals.
    """
    forms = (_bare(callsign), fold(callsign), fold(callsign).upper())
    return {skeleton(skeleton(form).casefold()).casefold() for form in forms}


def _bare(callsign: str) -> str:
    narrow = unicodedata.normalize("NFKC", _UNPRINTABLE.sub("", callsign))
    return _SPACES.sub("", _INVISIBLE.sub("", narrow))
