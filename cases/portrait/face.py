"""Putting the body, its kit and its marks together."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cases.look import Look
from cases.portrait import body
from cases.portrait.kit import kit_of
from cases.portrait.marks import FOR_MARKS
from cases.portrait.pieces import Layer, Piece
from cases.portrait.shapes import Art, turned


@dataclass(frozen=True)
class Face:
    mood: str
    kit: tuple[Piece, ...]
    marks: tuple[Piece, ...]
    parts: tuple[tuple[Piece | None, Art], ...]
    """From back to front. The body's own parts are no piece."""


def face_of(look: Look, mood: body.Mood) -> Face:
    expression = body.EXPRESSIONS[mood]

    def tilted(art: Art) -> Art:
        return turned(art, expression.tilt, body.NECK)

    def placed(piece: Piece) -> Piece:
        return replace(piece, art=tilted(piece.art)) if piece.layer == "head" else piece

    kit = tuple(map(placed, kit_of(look.kit)))
    marks = tuple(placed(piece) for name, piece in FOR_MARKS.items() if name in look.marks)
    bare: dict[Layer, Art] = {
        "back": body.BACKDROP,
        "body": body.TORSO,
        "head": tilted((*body.HELMET, *expression.eye)),
    }
    parts: list[tuple[Piece | None, Art]] = []
    for layer, art in bare.items():
        parts += [(None, art), *((one, one.art) for one in (*marks, *kit) if one.layer == layer)]
    return Face(expression.words, kit, marks, tuple(parts))
