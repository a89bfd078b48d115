"""A callsign's key: a short secret to write down, which signs in from anywhere."""

from __future__ import annotations

import secrets

import regex
from django.utils.crypto import constant_time_compare

from accounts import callsigns
from accounts.confusables import skeleton

SYMBOLS = "0123456789CFHJKMNPRTVWXY"
"""No vowels, so that a key spells nothing, and no letter that passes for a digit in handwriting."""
GROUPS, GROUP_LENGTH = 3, 3
LONGEST_TYPED = 60

_MISREADINGS = str.maketrans("ODQILZSGBU", "000112568V")
_SEPARATORS = regex.compile(r"[^\p{L}\p{N}]|\p{Lm}")


def generate() -> str:
    """About 41 bits. docs/admin.md sets that against the limits on guessing."""
    groups = ("".join(secrets.choice(SYMBOLS) for _ in range(GROUP_LENGTH)) for _ in range(GROUPS))
    return "-".join(groups)


def matches(typed: str, key: str) -> bool:
    if not key or len(typed) > LONGEST_TYPED:
        return False
    return constant_time_compare(_as_meant(typed), _as_meant(key))


def _as_meant(typed: str) -> str:
    """The skeleton lets a key be typed with the like letters of a Greek or Cyrillic keyboard."""
    capitals = _SEPARATORS.sub("", callsigns.fold(typed)).upper()
    return skeleton(capitals).upper().translate(_MISREADINGS)
