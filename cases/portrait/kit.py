"""A piece of kit for each thing that the enemy has learned. Its left is the viewer's right."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from arena.perks import PERKS
from arena.reads import READS
from arena.technique import LESSONS
from cases.portrait.pieces import Layer, Piece
from cases.portrait.shapes import (
    BLUE,
    GOLD,
    GUNMETAL,
    INK,
    STEEL,
    WHITE,
    Art,
    both_sides,
    curve,
    disc,
    glow,
    line,
    moved,
    plate,
    rod,
    tint,
    turned,
)

# fmt: off
GRENADE: Art = (
    plate(STEEL, -3, -12, 3, -12, 3, -6, -3, -6, edge=1.4),
    disc(GOLD, 0, 0, 8, edge=2),
    line(INK, 1.2, -7, 0, 7, 0, alpha=0.55),
    line(INK, 1.2, 0, -7, 0, 7, alpha=0.55),
    disc(WHITE, -3, -3.4, 1.6, alpha=0.7),
)
CHEVRON: Art = rod(GOLD, 4.2, 181, 184, 198, 174, 215, 186)
TAG: Art = (
    *rod(STEEL, 1.2, 28, 204, 28, 214),
    plate(BLUE, 28, 211, 38, 223, 28, 237, 18, 223),
    tint(INK, 0.25, 28, 212, 37, 223, 28, 236),
    disc(INK, 28, 218, 1.7),
)
FOR_READS: dict[str, tuple[str, Layer, Art]] = {
    "terminal": ("Aerial", "back", (
        *rod(GOLD, 2.6, 13, 66, 37, 60),
        *rod(GOLD, 2.6, 13, 84, 45, 76),
        *rod(GOLD, 3, 48, 164, 21, 44),
        *glow(GOLD, 21, 42, 14),
        disc(WHITE, 21, 42, 3.6, edge=1.4),
    )),
    "mines": ("Mine detector", "back", (
        *rod(STEEL, 3, 208, 176, 222, 70),
        plate(GUNMETAL, 207, 146, 217, 147, 215, 160, 205, 159, edge=1.4),
        disc(GOLD, 222, 64, 13, edge=2.2),
        disc(INK, 222, 64, 8.5),
        line(GOLD, 2.4, 213, 64, 231, 64),
        line(GOLD, 2.4, 222, 55, 222, 73),
    )),
    "exit": ("Key", "back", turned((
        plate(GOLD, 200, 134, 214, 134, 214, 141, 208, 141, 208, 146, 214, 146, 214, 153, 200, 153),
        *rod(GOLD, 6, 198, 170, 198, 118),
        *rod(GOLD, 3, 191, 124, 205, 124),
        disc(GOLD, 198, 105, 14, edge=2.2),
        disc(INK, 198, 103, 6.5),
        line(WHITE, 1.6, *curve(188, 103, 189, 95, 197, 94), alpha=0.7),
    ), 20, (198, 170))),
    "camp": ("Bandolier", "body", (
        plate("#5b4526", 72, 211, 181, 229, 182, 240, 63, 222),
        *moved(GRENADE, 90, 220), *moved(GRENADE, 112, 225), *moved(GRENADE, 134, 229),
    )),
    "heal": ("Stethoscope", "body", (
        *rod(GOLD, 2.8, *curve(100, 150, 98, 176, 120, 176), *curve(120, 176, 142, 176, 140, 150)),
        *rod(GOLD, 2.8, *curve(120, 176, 138, 184, 145, 190)),
        disc(GOLD, 147, 192, 7.5, edge=2),
        disc(WHITE, 147, 192, 3.6, edge=1.2),
    )),
    "dodge": ("Horns", "head", both_sides(
        plate(GOLD, *curve(85, 68, 56, 56, 62, 18), *curve(62, 18, 74, 46, 96, 53)),
        tint(INK, 0.25, *curve(85, 67, 57, 55, 62, 20), *curve(62, 20, 66, 52, 90, 60)),
    )),
    "chase": ("Lure", "head", (
        *rod(GOLD, 2.4, *curve(138, 48, 146, 4, 178, 12), *curve(178, 12, 196, 18, 196, 36)),
        *glow(GOLD, 196, 44, 19),
        disc(GOLD, 196, 44, 7, edge=1.8),
        disc(WHITE, 196, 44, 3.4),
    )),
    "footwork": ("Metronome", "head", (
        plate(GOLD, 115, 17, 125, 17, 134, 53, 106, 53),
        plate(INK, 118, 23, 122, 23, 127, 45, 113, 45, edge=0),
        *rod(WHITE, 1.6, 120, 45, 104, 14),
        disc(GOLD, 108, 22, 3.6, edge=1.6),
    )),
    "reload": ("Listening dish", "head", (
        *rod(STEEL, 4, 76, 96, 64, 96),
        plate(GOLD, *curve(54, 72, 88, 96, 54, 120)),
        plate("#8a6a1c", *curve(54, 72, 66, 96, 54, 120), *curve(54, 120, 44, 96, 54, 72)),
        *rod(GOLD, 1.6, 56, 96, 43, 96),
        disc(WHITE, 42, 96, 2.6, edge=1.4),
    )),
    "lane": ("Laser sight", "head", (
        plate(GUNMETAL, 156, 86, 170, 86, 170, 100, 156, 100, edge=1.6),
        plate(GOLD, 163, 72, 177, 72, 183, 92, 161, 92),
        disc(GOLD, 172, 92, 11, edge=2.2),
        disc(INK, 172, 92, 7),
        *glow(GOLD, 172, 92, 15),
        line(GOLD, 1.4, 172, 92, 196, 150, alpha=0.7),
        disc(WHITE, 172, 92, 3),
    )),
}
# fmt: on


def kit_of(names: Sequence[str]) -> Iterator[Piece]:
    """An old look may name what the game no longer has, and that is left out."""
    for kind, (name, layer, art) in FOR_READS.items():
        if kind in names:
            yield Piece(name, f"It has a read on {READS[kind].habit}.", layer, art)
    lessons = [lesson for name, lesson in LESSONS.items() if f"lesson:{name}" in names]
    for place, lesson in enumerate(lessons):
        yield Piece(
            "Chevron", f"It has learned to {lesson.deed}.", "body", moved(CHEVRON, 0, 12 * place)
        )
    perks = [perk for name, perk in PERKS.items() if f"perk:{name}" in names]
    for place, perk in enumerate(perks):
        yield Piece(
            "Trophy tag", f"It has an answer to {perk.title}.", "body", moved(TAG, 23 * place, 0)
        )
