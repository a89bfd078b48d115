"""What a piece of kit or a mark is, to the portrait."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cases.portrait.shapes import Art

Layer = Literal["back", "body", "head"]
"""Behind the body, on it, or on the head, with which it tilts."""


@dataclass(frozen=True)
class Piece:
    name: str
    meaning: str
    layer: Layer
    art: Art
