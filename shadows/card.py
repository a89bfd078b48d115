"""The picture with which a challenge link unfurls in a chat."""

from __future__ import annotations

from io import BytesIO
from textwrap import wrap

from PIL import Image, ImageDraw, ImageFilter

from accounts.lettering import (
    BODY,
    DISPLAY,
    ENEMY,
    GROUND,
    MEMORY,
    MONO,
    MUTED,
    PANEL,
    PLAYER,
    TEXT,
    font,
    lettering,
)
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

TILES = {"#": "#48546a", "o": "#2b3444", "~": GROUND}


def draw_card(report: Report) -> bytes:
    """A PNG."""
    card = Image.new("RGB", CARD_SIZE, GROUND)
    card.paste(_heatmap(report.map_drawing), MAP_CORNER)
    pen = ImageDraw.Draw(card)
    pen.rectangle((0, 0, CARD_SIZE[0], 6), ENEMY)

    def write(x: int, baseline: int, text: str, colour: str, face: str, size: int) -> None:
        pen.text((x, baseline), text, colour, font(face, size), anchor="ls")

    write(MARGIN, 80, "MEMORIUM", TEXT, DISPLAY, 36)
    write(MARGIN, 152, "CAN YOU BEAT THE SHADOW OF", MUTED, MONO, 24)
    name = lettering(report.callsign, NAME_SIZE, COLUMN)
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
