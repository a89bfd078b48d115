"""The portrait's shapes as pixels."""

from __future__ import annotations

from PIL import Image, ImageColor, ImageDraw

from accounts.lettering import ENEMY, MEMORY, PANEL, PLAYER
from arena.terms import Point
from cases.portrait.face import Face
from cases.portrait.shapes import BLUE, GOLD, INK, RED, SIZE, Shape

TOKENS = {RED: ENEMY, GOLD: MEMORY, BLUE: PLAYER}
OVERSIZE = 3
"""Pillow's shapes have jagged edges, so they are drawn large and shrunk."""


def paint(face: Face, side: int) -> Image.Image:
    picture = Image.new("RGB", (side * OVERSIZE, side * OVERSIZE), PANEL)
    pen = ImageDraw.Draw(picture, "RGBA")
    for _, art in face.parts:
        for shape in art:
            _draw(pen, shape, picture.width / SIZE)
    return picture.reduce(OVERSIZE)


def _draw(pen: ImageDraw.ImageDraw, shape: Shape, scale: float) -> None:
    points = [(x * scale, y * scale) for x, y in shape.points]
    colour = *ImageColor.getrgb(TOKENS.get(shape.colour, shape.colour)), round(255 * shape.alpha)
    radius, edge = shape.radius * scale, shape.edge * scale
    if radius:
        if edge:
            pen.circle(points[0], radius + edge / 2, INK)
        pen.circle(points[0], radius - edge / 2, colour)
    elif shape.width:
        _stroke(pen, points, colour, shape.width * scale)
    else:
        pen.polygon(points, colour)
        if edge:
            _stroke(pen, [*points, points[0]], INK, edge)


def _stroke(
    pen: ImageDraw.ImageDraw, points: list[Point], colour: str | tuple[int, ...], width: float
) -> None:
    pen.line(points, colour, round(width))
    for point in points:
        pen.circle(point, width / 2, colour)
