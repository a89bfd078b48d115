"""The enemy with nothing on it, from the front, and the moods of its one eye."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cases.portrait import shapes as s
from cases.portrait.shapes import Art, both_sides, curve, disc, glow, line, plate, tint
from memory.telling.voice.character import Tone

Mood = Tone | Literal["beaten"]
NECK = 120, 140

# fmt: off
BACKDROP: Art = (
    *(disc(s.RED, 120, 108, radius, alpha=0.06) for radius in range(106, 50, -11)),
    *both_sides(plate(s.GUNMETAL, 44, 166, 30, 122, 58, 140, 80, 166)),
)
TORSO: Art = (
    plate(s.ARMOUR, 68, 160, 172, 160, 192, 240, 48, 240),
    tint(s.RED, 0.2, 70, 162, 120, 180, 120, 240, 50, 240),
    line(s.INK, 1.8, 120, 178, 120, 240),
    plate("#17171d", 104, 130, 136, 130, 139, 166, 120, 180, 101, 166),
    *(line(s.GUNMETAL, 2, 107, y, 120, y + 4, 133, y) for y in (150, 157, 164)),
    # It wears its collar turned up, as a detective would.
    *both_sides(
        plate("#4a5568", 66, 124, 94, 142, 104, 166, 120, 182, 98, 178, 74, 160),
        tint(s.INK, 0.4, 67, 126, 94, 143, 103, 166, 118, 180, 92, 160),
        plate(s.GUNMETAL, 14, 216, 62, 214, 58, 240, 10, 240),
        plate(s.RED, 4, 190, 32, 156, 72, 160, 82, 196, 62, 226, 10, 222),
        tint(s.WHITE, 0.22, 7, 189, 33, 158, 70, 162, 73, 171, 36, 168),
        tint(s.INK, 0.3, 7, 206, 58, 210, 80, 192, 81, 196, 62, 225, 10, 221),
    ),
    tint(s.INK, 0.18, 236, 190, 208, 156, 168, 160, 158, 196, 178, 226, 230, 222),
)
HELMET: Art = (
    *both_sides(plate(s.GUNMETAL, 80, 78, 70, 84, 71, 106, 83, 114)),
    plate(s.HELMET, 97, 48, 143, 48, 163, 74, 158, 118, 134, 144, 106, 144, 82, 118, 77, 74),
    tint(s.WHITE, 0.14, 98, 50, 120, 50, 120, 72, 80, 73),
    tint(s.WHITE, 0.06, 80, 75, 120, 75, 120, 142, 107, 142, 84, 117),
    tint(s.INK, 0.3, 143, 49, 162, 74, 157, 118, 134, 143, 146, 114, 150, 76),
    line(s.RED, 1.6, 144, 52, 160, 74, 156, 116, alpha=0.75),
    plate(s.RED, 114, 48, 126, 48, 124, 68, 116, 68, edge=1.6),
    plate("#0b0a10", 86, 76, 154, 76, 151, 106, 120, 116, 89, 106),
    plate("#17171d", 106, 124, 134, 124, 129, 139, 111, 139, edge=1.4),
    *(line(s.RED, 1.8, x, 128, x, 135, alpha=0.8) for x in (114, 120, 126)),
)
EYE: Art = (
    *glow(s.RED, 120, 93, 31),
    disc(s.RED, 120, 93, 16, edge=1.6),
    disc(s.INK, 120, 93, 11.5, alpha=0.3),
    disc(s.RED, 120, 93, 9),
)
# fmt: on


@dataclass(frozen=True)
class Expression:
    words: str
    """To follow "The enemy,"."""
    tilt: float
    eye: Art


def _pupil(x: float, y: float, radius: float) -> Art:
    return disc(s.WHITE, x, y, radius + 2.5, alpha=0.35), disc(s.WHITE, x, y, radius)


def _brow(*xy: float) -> Art:
    """A visor that comes down as far as a line, which is given from left to right."""
    return (
        plate(s.HELMET, 158, 71, 82, 71, *xy, edge=1.8),
        tint(s.WHITE, 0.1, 157, 72, 83, 72, *xy),
    )


EXPRESSIONS: dict[Mood, Expression] = {
    "stranger": Expression("wide-eyed and curious", -8, (*EYE, *_pupil(120, 93, 5.5))),
    "student": Expression("studying you", 5, (*EYE, *_pupil(118, 95, 4), *_brow(83, 90, 157, 76))),
    "rival": Expression(
        "glaring like an old rival",
        0,
        (*EYE, *_pupil(120, 97, 3.4), *_brow(83, 77, 120, 89, 157, 77)),
    ),
    "beaten": Expression(
        "beaten, with its eye half shut",
        9,
        (*EYE, *_pupil(117, 99, 3.2), *_brow(*curve(83, 97, 120, 82, 157, 97))),
    ),
}
