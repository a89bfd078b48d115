"""Unicode's table of characters that are mistaken for each other (UTS 39)."""

from __future__ import annotations

import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load


def skeleton(text: str) -> str:
    """The same for two texts that look the same. It is for comparing, and never for showing."""
    plain = unicodedata.normalize("NFD", text).translate(_prototypes())
    return unicodedata.normalize("NFD", plain)


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways, so a prototype is known by having several partners.

    Of two that resemble only each other, either will do. The library wraps right-to-left
    characters in direction marks.
    """
    table = load("confusables.json")
    prototypes = {}
    for entry, (partner, *others) in table.items():
        character, like = entry.strip("\u200e"), partner["c"].strip("\u200e")
        leads = len(table[partner["c"]]) > 1 or len(like) > 1 or like < character
        if len(character) == 1 and not others and leads:
            prototypes[ord(character)] = like
    return prototypes
