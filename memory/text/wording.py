"""Small turns of text that narratives, dossiers, graphs and errors share."""

from __future__ import annotations

from collections.abc import Sequence

from arena.maps import MAPS


def count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def one_line(text: str) -> str:
    """Text from a service, less its line breaks and control characters."""
    return "".join(filter(str.isprintable, " ".join(text.split())))


def map_name(map_id: str) -> str:
    """Old records may name a map that the game no longer has."""
    return MAPS[map_id].name if map_id in MAPS else map_id
