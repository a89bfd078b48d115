"""A case file as a picture to keep."""

from __future__ import annotations

from io import BytesIO

from django.utils.dateformat import format as format_date
from django.utils.timezone import localtime
from PIL import Image, ImageDraw, ImageOps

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
from cases.file import CaseFile, Duel, Exhibit, RunBar
from cases.portrait.raster import paint

WIDTH, TALLEST = 1200, 2400
MARGIN, GUTTER = 56, 44
INNER = WIDTH - 2 * MARGIN
PORTRAIT = 460
BARS_IN_A_ROW = 20
MOST_BARS = 60
LINE = "#252e3d"
SIDES = {"player": PLAYER, "enemy": ENEMY}


class Sheet:
    """Its methods take the top of what they draw, and those that wrap return the bottom."""

    def __init__(self) -> None:
        self.image = Image.new("RGB", (WIDTH, TALLEST), GROUND)
        self.pen = ImageDraw.Draw(self.image)

    def write(
        self, x: float, y: float, text: str, colour: str, face: str, size: int, align: str = "l"
    ) -> None:
        self.pen.text((x, y + size), text, colour, font(face, size), anchor=f"{align}s")

    def label(self, x: float, y: float, text: str) -> None:
        self.write(x, y, text.upper(), MUTED, MONO, 19)

    def wrap(self, x: int, y: int, text: str, colour: str, face: str, size: int) -> int:
        lines: list[str] = []
        for word in text.split():
            if lines and font(face, size).getlength(f"{lines[-1]} {word}") <= WIDTH - MARGIN - x:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        for line in lines:
            self.write(x, y, line, colour, face, size)
            y += size if face == DISPLAY else size * 4 // 3
        return y

    def heading(self, y: int, text: str) -> int:
        self.pen.line((MARGIN, y, WIDTH - MARGIN, y), LINE, 2)
        return self.wrap(MARGIN, y + 18, text.upper(), TEXT, DISPLAY, 44) + 22


def draw_file(file: CaseFile) -> bytes:
    """A PNG, as tall as the file needs."""
    sheet = Sheet()
    y = sheet.heading(_head(sheet, file) + GUTTER, file.verdict)
    for place, duel in enumerate(file.duels):
        width = (INNER + GUTTER) // len(file.duels)
        _duel(sheet, duel, MARGIN + place * width, y, width - GUTTER)
    y = _runs(sheet, file.runs[-MOST_BARS:], y + 150)
    if file.best_con:
        y = _exhibit(sheet, file.best_con, sheet.heading(y + 20, "The best con"), 32)
    y = sheet.heading(y + 20, "The moments")
    for moment in file.moments:
        y = _exhibit(sheet, moment, y, 26)
    saved = BytesIO()
    sheet.image.crop((0, 0, WIDTH, y + GUTTER)).save(saved, "PNG")
    return saved.getvalue()


def _head(sheet: Sheet, file: CaseFile) -> int:
    case, top, x = file.case, 132, MARGIN + PORTRAIT + GUTTER
    sheet.pen.rectangle((0, 0, WIDTH, 6), ENEMY)
    sheet.write(MARGIN, 42, "MEMORIUM", TEXT, DISPLAY, 36)
    closed = format_date(localtime(case.closed_at), "j M Y")
    sheet.write(WIDTH - MARGIN, 56, f"CASE {case.number} · {closed}".upper(), MUTED, MONO, 22, "r")
    sheet.image.paste(paint(file.face, PORTRAIT), (MARGIN, top))
    sheet.pen.rectangle((MARGIN, top, MARGIN + PORTRAIT, top + PORTRAIT), None, LINE, 2)
    stamp = _stamp()
    sheet.image.paste(stamp, (MARGIN - 22, top - 32), stamp)

    sheet.label(x, top - 4, "The enemy's file on")
    name = lettering(case.player.callsign, 60, WIDTH - MARGIN - x)
    sheet.image.paste(PLAYER, (x, top + 62 - name.height // 2), name)
    y = sheet.wrap(x, top + 112, case.ending.upper(), TEXT, DISPLAY, 72)
    y = sheet.wrap(x, y + 30, f"“{case.last_words}”", MEMORY, BODY, 32)
    return max(y, top + PORTRAIT)


def _stamp() -> Image.Image:
    stamp = Image.new("RGBA", (232, 62), PANEL)
    pen = ImageDraw.Draw(stamp)
    pen.rectangle((0, 0, 231, 61), None, PLAYER, 3)
    pen.rectangle((6, 6, 225, 55), None, PLAYER, 1)
    pen.text((116, 44), "CASE CLOSED", PLAYER, font(DISPLAY, 38), anchor="ms")
    # With a clear border, its turned edges are smoothed too.
    return ImageOps.expand(stamp, 2).rotate(8, Image.Resampling.BICUBIC, expand=True)


def _duel(sheet: Sheet, duel: Duel, x: int, y: int, width: int) -> None:
    sheet.label(x, y, duel.title)
    for at, align, number, words, colour in (
        (x, "l", duel.yours, duel.your_words, PLAYER),
        (x + width, "r", duel.its, duel.its_words, ENEMY),
    ):
        sheet.write(at, y + 20, str(number), colour, DISPLAY, 50, align)
        sheet.write(at, y + 94, words, colour, BODY, 21, align)
    sheet.image.paste(ENEMY, (x, y + 80, x + width, y + 88))
    sheet.image.paste(PLAYER, (x, y + 80, x + width * duel.share // 100, y + 88))


def _runs(sheet: Sheet, runs: list[RunBar], y: int) -> int:
    sheet.label(MARGIN, y, "Levels won by run")
    sheet.write(WIDTH - MARGIN, y, "SHOWDOWNS", ENEMY, MONO, 19, "r")
    across = min(len(runs), BARS_IN_A_ROW)
    bottom = y + 34
    for place, run in enumerate(runs):
        row, column = divmod(place, across)
        width = (INNER + 8) / across
        left, right = round(MARGIN + column * width), round(MARGIN + (column + 1) * width) - 8
        bottom = y + 34 + 96 * row
        for won in reversed(run.levels):
            sheet.image.paste(PLAYER if won else LINE, (left, bottom, right, bottom + 9))
            bottom += 12
        colour = ENEMY if run.showdown else MUTED
        sheet.write((left + right) / 2, bottom, str(run.number), colour, MONO, 19, "m")
    return bottom + 30


def _exhibit(sheet: Sheet, exhibit: Exhibit, y: int, size: int) -> int:
    told = exhibit.told
    sheet.label(MARGIN + 20, y + size - 19, f"Run {exhibit.run}")
    bottom = sheet.wrap(MARGIN + 124, y, f"{told.text} {exhibit.sequel}", TEXT, BODY, size)
    sheet.image.paste(SIDES.get(told.favours, MUTED), (MARGIN, y, MARGIN + 4, bottom))
    return bottom + 12
