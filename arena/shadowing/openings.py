"""The weapon, side and style with which a player opened each fight, in the order played.

A choice that varies becomes a list, so a shadow makes only choices that its owner has made, as
often, in the same order and in the same combinations.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from arena.records.observation import Observation
from arena.terms import Side, Style, WeaponName

T = TypeVar("T", bound=str)

STEADY = 0.85
"""A choice made this often is taken to be the only one: the rest is mostly misjudged."""
SETTLED = 8
"""After this many alike in a row, what came before no longer counts."""
LONGEST_PATTERN = 6


def weapons_of(fights: Sequence[Observation]) -> WeaponName | tuple[WeaponName, ...] | None:
    return _habit([fight.record.weapon for fight in fights])


def sides_of(fights: Sequence[Observation]) -> Side | tuple[Side, ...] | None:
    return _habit([fight.lane for fight in fights])


def styles_of(fights: Sequence[Observation]) -> Style | tuple[Style, ...] | None:
    """One fight says little about footwork, so that is judged over all with the same weapon."""
    closing: Counter[WeaponName] = Counter()
    for record in (fight.record for fight in fights):
        closing[record.weapon] += record.advancing - record.retreating
    styles: list[Style | None] = [
        "camp" if fight.wait else "rush" if closing[fight.record.weapon] > 0 else "kite"
        for fight in fights
    ]
    return _habit(styles)


def _habit(seen: Sequence[T | None]) -> T | tuple[T, ...] | None:
    counts = Counter(choice for choice in seen if choice)
    if not counts:
        return None
    usual, count = counts.most_common(1)[0]
    choices = tuple(choice or usual for choice in seen)
    if len(choices) >= SETTLED and len(set(choices[-SETTLED:])) == 1:
        return choices[-1]
    return _pattern(choices) or (usual if count >= STEADY * counts.total() else choices)


def _pattern(choices: tuple[T, ...]) -> tuple[T, ...] | None:
    """The shortest list that the latest choices repeat, starting with the one now due."""
    for length in range(2, LONGEST_PATTERN + 1):
        latest = choices[-max(2 * length, SETTLED) :]
        if len(latest) >= 2 * length and latest[length:] == latest[:-length]:
            return latest[-length:] if len(set(latest)) > 1 else None
    return None
