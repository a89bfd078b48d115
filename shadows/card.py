"""The picture with which a challenge link unfurls in a chat."""

from __future__ import annotations

from functools import cache
from io import BytesIO
from textwrap import wrap
from unicodedata import bidirectional

import regex
from arabic_reshaper import ArabicReshaper
from bidi.algorithm import get_display
from django.contrib.staticfiles import finders
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from arena.maps.zones import ZONE
from arena.rules import TILE
from memory.pages.map_drawing import MapDrawing
from shadows.scouting import CARD_SIZE, Report

MARGIN = 48
MAP_TILE = 14
MAP_CORNER = 592, 112
COLUMN = 500
"""The width of the text beside the map."""
NAME_SIZE = 96
LINE_LENGTH, MOST_LINES = 36, 4

# The colours of static/css/tokens.css.
GROUND, PANEL, MUTED, TEXT = "#07090d", "#0e1219", "#97a4b7", "#e9eef5"
PLAYER, ENEMY, MEMORY = "#4fdcf7", "#ff5548", "#f7c548"
TILES = {"#": "#48546a", "o": "#2b3444", "~": GROUND}

DISPLAY, BODY, MONO = "barlow-condensed-latin-700", "barlow-latin-400", "ibm-plex-mono-latin-500"
ANY_SCRIPT = "unifontex-latin-400"
"""Despite its name it covers nearly all of Unicode, where the site's fonts have only Latin-1."""
LATIN = regex.compile(r"[ -~\xa1-\xff]*")
INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
LEADING_VOWEL = regex.compile(r"(\p{L}\p{InSC=Nukta}?)((?=\p{M})\p{InPC=Left})")
"""Indic scripts draw some vowels before the letter that they follow."""
TURNED_MARKS = regex.compile(r"(\p{M}+)([\p{bc=R}\p{bc=AL}])")
"""Reversing a word puts each accent before its letter, and a font draws it on the one before."""


def draw_card(report: Report) -> bytes:
    """A PNG."""
    card = Image.new("RGB", CARD_SIZE, GROUND)
    card.paste(_heatmap(report.map_drawing), MAP_CORNER)
    pen = ImageDraw.Draw(card)
    pen.rectangle((0, 0, CARD_SIZE[0], 6), ENEMY)

    def write(x: int, baseline: int, text: str, colour: str, font: str, size: int) -> None:
        pen.text((x, baseline), text, colour, _font(font, size), anchor="ls")

    write(MARGIN, 80, "MEMORIUM", TEXT, DISPLAY, 36)
    write(MARGIN, 152, "CAN YOU BEAT THE SHADOW OF", MUTED, MONO, 24)
    name = _lettering(report.callsign)
    card.paste(PLAYER, (MARGIN, 222 - name.height // 2), name)
    if report.line:
        lines = wrap(f"“{report.line}”", LINE_LENGTH, max_lines=MOST_LINES, placeholder="…”")
        write(MARGIN, 326, "THE ENEMY SAYS", MUTED, MONO, 20)
        for number, line in enumerate(lines):
            write(MARGIN, 366 + 38 * number, line, MEMORY, BODY, 30)
    write(MARGIN, 532, "THE SHADOW'S RECORD", MUTED, MONO, 20)
    write(MARGIN, 582, str(report.results).upper(), TEXT, DISPLAY, 50)
    write(
        MAP_CORNER[0], 80, f"WHERE THEY GO · {report.map_drawing.map.name.upper()}", MUTED, MONO, 20
    )
    for number, habit in enumerate(report.scouted):
        write(MAP_CORNER[0], 518 + 32 * number, habit.title.upper(), TEXT, DISPLAY, 28)
    file = BytesIO()
    card.save(file, "PNG")
    return file.getvalue()


def _lettering(callsign: str) -> Image.Image:
    """A mask, shrunk to fit the column. Shrinking the font would mean loading it again."""
    font = _font(DISPLAY if LATIN.fullmatch(callsign) else ANY_SCRIPT, NAME_SIZE)
    text = _as_drawn(callsign)
    mask = Image.new("L", (round(font.getlength(text)) + 8, NAME_SIZE * 4 // 3))
    ImageDraw.Draw(mask).text((0, NAME_SIZE), text, 255, font, anchor="ls")
    mask.thumbnail((COLUMN, mask.height))
    return mask


def _as_drawn(text: str) -> str:
    """Joined and ordered from left to right, which Pillow does only on some systems."""
    # A character that is newer than Python's tables has no direction to be ordered by.
    known = "".join(each if bidirectional(each) else "\N{REPLACEMENT CHARACTER}" for each in text)
    joined = ArabicReshaper({"delete_harakat": False}).reshape(LEADING_VOWEL.sub(r"\2\1", known))
    return INVISIBLE.sub("", TURNED_MARKS.sub(r"\2\1", get_display(joined)))


def _heatmap(map_drawing: MapDrawing) -> Image.Image:
    scale = MAP_TILE / TILE
    size = round(map_drawing.width * scale), round(map_drawing.height * scale)
    heat = Image.new("L", size)
    for x, y, percent in sorted(map_drawing.heat, key=lambda zone: zone[2]):
        ImageDraw.Draw(heat).circle(
            (x * scale, y * scale), ZONE * 0.72 * scale, percent * 255 // 100
        )
    picture = Image.new("RGB", size, PANEL)
    picture.paste(MEMORY, mask=heat.filter(ImageFilter.GaussianBlur(30 * scale)))
    for row, tiles in enumerate(map_drawing.map.rows):
        for column, tile in enumerate(tiles):
            if tile in TILES:
                left, top = column * MAP_TILE, row * MAP_TILE
                picture.paste(TILES[tile], (left, top, left + MAP_TILE, top + MAP_TILE))
    return picture


@cache
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    path = str(finders.find(f"vendor/fonts/{name}-normal.woff2"))
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
