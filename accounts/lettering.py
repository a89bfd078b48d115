"""The site's colours and fonts for pictures that the server draws, and a callsign in any script."""

from __future__ import annotations

from functools import cache
from unicodedata import bidirectional

import regex
from arabic_reshaper import ArabicReshaper
from bidi.algorithm import get_display
from django.contrib.staticfiles import finders
from PIL import Image, ImageDraw, ImageFont

# The colours of static/css/tokens.css.
GROUND, PANEL, MUTED, TEXT = "#07090d", "#0e1219", "#97a4b7", "#e9eef5"
PLAYER, ENEMY, MEMORY = "#4fdcf7", "#ff5548", "#f7c548"

DISPLAY, BODY, MONO = "barlow-condensed-latin-700", "barlow-latin-400", "ibm-plex-mono-latin-500"
ANY_SCRIPT = "unifontex-latin-400"
"""Despite its name it covers nearly all of Unicode, where the site's fonts have only Latin-1."""
LATIN = regex.compile(r"[ -~\xa1-\xff]*")
INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
LEADING_VOWEL = regex.compile(r"(\p{L}\p{InSC=Nukta}?)((?=\p{M})\p{InPC=Left})")
"""Indic scripts draw some vowels before the letter that they follow."""
TURNED_MARKS = regex.compile(r"(\p{M}+)([\p{bc=R}\p{bc=AL}])")
"""Reversing a word puts each accent before its letter, and a font draws it on the one before."""


@cache
def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    path = str(finders.find(f"vendor/fonts/{name}-normal.woff2"))
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def lettering(callsign: str, size: int, width: int) -> Image.Image:
    """A mask, shrunk to fit the width. Shrinking the font would mean loading it again."""
    face = font(DISPLAY if LATIN.fullmatch(callsign) else ANY_SCRIPT, size)
    text = _as_drawn(callsign)
    mask = Image.new("L", (round(face.getlength(text)) + 8, size * 4 // 3))
    ImageDraw.Draw(mask).text((0, size), text, 255, face, anchor="ls")
    mask.thumbnail((width, mask.height))
    return mask


def _as_drawn(text: str) -> str:
    """Joined and ordered from left to right, which Pillow does only on some systems."""
    # A character that is newer than Python's tables has no direction to be ordered by.
    known = "".join(each if bidirectional(each) else "\N{REPLACEMENT CHARACTER}" for each in text)
    joined = ArabicReshaper({"delete_harakat": False}).reshape(LEADING_VOWEL.sub(r"\2\1", known))
    return INVISIBLE.sub("", TURNED_MARKS.sub(r"\2\1", get_display(joined)))
