"""The few shapes that the portrait is made of, on a square whose y runs downwards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import cos, radians, sin

from arena.terms import Point

SIZE = 240

RED, GOLD, BLUE = "enemy", "memory", "player"
"""Named as in static/css/tokens.css, as they change with the player's palette."""
INK, WHITE, BONE, EMBER = "#05060a", "#ffffff", "#e9eef5", "#ff9a3c"
HELMET, ARMOUR, GUNMETAL, STEEL = "#4b4756", "#2b1c21", "#323b4b", "#8794a8"
EDGE = 2.2
STEPS = 10
"""The straight pieces in a curve."""


@dataclass(frozen=True)
class Shape:
    points: tuple[Point, ...]
    colour: str
    alpha: float = 1
    radius: float = 0
    """With one, it is a disc about its only point."""
    width: float = 0
    """With one, it is a line. With neither, it is a polygon."""
    edge: float = 0
    """The width of a disc's or a polygon's outline, in ink."""


Art = Sequence[Shape]


def plate(colour: str, *xy: float, edge: float = EDGE) -> Shape:
    return Shape(_paired(xy), colour, edge=edge)


def tint(colour: str, alpha: float, *xy: float) -> Shape:
    """Light or shade, laid over what is there."""
    return Shape(_paired(xy), colour, alpha)


def disc(
    colour: str, x: float, y: float, radius: float, edge: float = 0, alpha: float = 1
) -> Shape:
    return Shape(((x, y),), colour, alpha, radius, edge=edge)


def line(colour: str, width: float, *xy: float, alpha: float = 1) -> Shape:
    return Shape(_paired(xy), colour, alpha, width=width)


def rod(colour: str, width: float, *xy: float) -> Art:
    """A line with an outline."""
    return line(INK, width + 1.6 * EDGE, *xy), line(colour, width, *xy)


def glow(colour: str, x: float, y: float, radius: float, rings: int = 6) -> Art:
    return [disc(colour, x, y, radius * (rings - n) / rings, alpha=0.1) for n in range(rings)]


def curve(*xy: float) -> list[float]:
    """From a point, bent towards a second, to a third."""
    return [
        (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end
        for t in (step / STEPS for step in range(STEPS + 1))
        for start, bend, end in (xy[0::2], xy[1::2])
    ]


def hexagon(x: float, y: float, radius: float) -> list[float]:
    angles = [radians(30 + 60 * corner) for corner in range(6)]
    return [value for at in angles for value in (x + radius * cos(at), y + radius * sin(at))]


def mirrored(art: Iterable[Shape]) -> Art:
    return [replace(one, points=tuple((SIZE - x, y) for x, y in one.points)) for one in art]


def both_sides(*art: Shape) -> Art:
    return [*art, *mirrored(art)]


def moved(art: Iterable[Shape], right: float, down: float) -> Art:
    return [replace(one, points=tuple((x + right, y + down) for x, y in one.points)) for one in art]


def turned(art: Iterable[Shape], degrees: float, about: Point) -> Art:
    """Clockwise."""
    (x0, y0), c, s = about, cos(radians(degrees)), sin(radians(degrees))

    def turn(x: float, y: float) -> Point:
        return x0 + (x - x0) * c - (y - y0) * s, y0 + (x - x0) * s + (y - y0) * c

    return [replace(one, points=tuple(turn(*point) for point in one.points)) for one in art]


def _paired(xy: Sequence[float]) -> tuple[Point, ...]:
    return tuple(zip(xy[0::2], xy[1::2], strict=True))
