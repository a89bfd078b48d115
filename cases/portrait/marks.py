"""A mark for each way that the enemy has been beaten."""

from __future__ import annotations

from cases.portrait.pieces import Piece
from cases.portrait.shapes import (
    BLUE,
    BONE,
    EMBER,
    INK,
    STEEL,
    WHITE,
    curve,
    disc,
    glow,
    hexagon,
    line,
    plate,
    rod,
    tint,
)

# fmt: off
PITS = (143, 113), (150, 111), (147, 119), (139, 121), (153, 117), (143, 127), (137, 133)
STITCHES = (105, 62), (103, 71), (95, 113)
BREAK = 213, 161, 218, 173, 215, 182, 222, 186, 222, 199, 226, 197, 233, 208
FOR_MARKS = {
    "barrel": Piece("Scorch", "You have killed it with a barrel.", "head", (
        tint(INK, 0.5, 83, 117, 81, 100, 88, 107, 91, 100, 96, 112, 103, 110, 102, 121, 108, 142),
        tint(INK, 0.6, 84, 118, 86, 110, 92, 116, 97, 115, 98, 124, 105, 141),
        *(disc(EMBER, x, y, 1.3) for x, y in ((88, 116), (95, 121), (93, 126), (101, 132))),
        line(EMBER, 1.2, 83, 117, 105, 142, alpha=0.9),
    )),
    "rifle": Piece("Bullet holes", "You have killed it with the rifle.", "body", [
        shape
        for x, y in ((25, 191), (41, 184), (58, 180))
        for shape in (
            line(BONE, 1, x - 6, y - 4, x + 6, y + 4),
            line(BONE, 1, x - 2, y + 7, x + 2, y - 7),
            disc(BONE, x, y, 4.4),
            disc(INK, x, y, 3.1),
        )
    ]),
    "shotgun": Piece("Pitted cheek", "You have killed it with the shotgun.", "head", [
        shape for x, y in PITS for shape in (disc(BONE, x, y, 2), disc(INK, x - 0.4, y - 0.4, 1.1))
    ]),
    "railgun": Piece("Long scar", "You have killed it with the railgun.", "head", (
        plate(BONE, 108, 50, 102, 88, 92, 126, 97, 87, edge=1.2),
        *(line(BONE, 1.4, x - 4, y - 1, x + 4, y + 1) for x, y in STITCHES),
    )),
    "grenade": Piece("Broken shoulder", "You have killed it with a grenade.", "body", (
        plate("#14151b", *BREAK, 237, 190),
        line(BONE, 1.8, *BREAK),
    )),
    "mine": Piece("Steel patch", "You have killed it with a mine.", "body", (
        plate(STEEL, 148, 205, 169, 202, 172, 221, 150, 224, edge=1.8),
        tint(WHITE, 0.25, 149, 206, 168, 203, 150, 216),
        *(disc(INK, x, y, 1.3) for x, y in ((152, 209), (166, 206), (168, 218), (153, 220))),
    )),
    "misread": Piece("Cracked eye", "You have made it misread you.", "head", (
        line(BONE, 1.4, 137, 82, 129, 91, 131, 96, 124, 101, 125, 109),
        line(BONE, 1, 131, 96, 140, 100, 144, 98),
        line(BONE, 1, 124, 101, 114, 105),
    )),
    "terminals": Piece("Torn wires", "You have hacked its terminals.", "body", (
        *rod(STEEL, 1.8, *curve(104, 154, 86, 150, 82, 170)),
        *rod(BONE, 1.8, *curve(105, 161, 94, 166, 95, 187)),
        *(shape for x, y in ((82, 173), (95, 190)) for shape in (
            *glow(BLUE, x, y, 9, rings=3),
            line(BLUE, 1.3, x - 5, y + 3, x + 5, y - 3),
            line(BLUE, 1.3, x - 2, y - 4, x + 3, y + 6),
            disc(WHITE, x, y, 1.6),
        )),
    )),
    "core": Piece("Empty socket", "You have carried off its core.", "body", (
        plate(BLUE, *hexagon(120, 198, 12.5), edge=1.8),
        plate(INK, *hexagon(120, 198, 9.5), edge=0),
        tint(BLUE, 0.22, *hexagon(120, 200, 6)),
    )),
}
# fmt: on
