"""The named places of a map, by which pages and the enemy's lines say where things happened."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from arena.rules import WORLD_WIDTH


@dataclass(frozen=True)
class Place:
    id: str
    """Unique on its map: "west-furnace"."""
    name: str
    """For a sentence, where it reads well after "at": "the west furnace"."""
    label: str
    """For a map: "West furnace"."""
    x: int
    y: int


def read_places(
    centre: Mapping[str, Sequence[int]], side: Mapping[str, Sequence[int]]
) -> Iterator[Place]:
    """A map file's places. One at the side is there twice, as the west and the east one."""
    for words, (x, y) in centre.items():
        yield _place(words, x, y)
    for words, (x, y) in side.items():
        yield _place(f"west {words}", x, y)
        yield _place(f"east {words}", WORLD_WIDTH - x, y)


def _place(words: str, x: int, y: int) -> Place:
    return Place(words.replace(" ", "-"), f"the {words}", words.capitalize(), x, y)
