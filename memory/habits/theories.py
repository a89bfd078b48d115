"""Small theories of a player's next choice.

Choices are numbered round a circle, on which each weapon is beaten by the next. A theory sorts
fights into cases, and counts what the player did in each: either the choice itself, or its step
round the circle from an anchor, such as their last choice.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from memory.habits.situations import Aftermath, ComingFight

CYCLES = range(2, 7)
LONGEST_STREAK = 6
SHORTEST_ECHO, LONGEST_ECHO = 3, 12


@dataclass(frozen=True)
class Clues:
    """All that a theory may go by."""

    coming: ComingFight
    choices: str
    """The latest, oldest first, one digit each."""
    made: int
    """How many in all."""
    options: int
    answer: int | None
    """The enemy's last move: the weapon that it carried, or the side that it expected."""
    lane: int | None
    """The opening lane that it expects, when this is a guess at a terminal or an exit."""

    def back(self, steps: int) -> int | None:
        return int(self.choices[-steps]) if len(self.choices) >= steps else None

    def step(self, start: int | None, end: int | None) -> int | None:
        return None if start is None or end is None else (end - start) % self.options


Clue = Callable[[Clues], int | str | None]


def _always(clues: Clues) -> int:
    return 0


@dataclass(frozen=True)
class Theory:
    """It has nothing to say when its case or its anchor is None."""

    name: str
    case: Clue = _always
    anchor: Callable[[Clues], int | None] = _always
    doubt: float = 0.0
    """How much better than the others it must predict to be trusted as much, in nats."""
    presumed: str = ""
    """Steps that it counts as if it had seen them."""

    @property
    def relative(self) -> bool:
        return self.anchor is not _always


def _last(clues: Clues) -> int | None:
    return clues.back(1)


def _favourite(clues: Clues) -> int | None:
    return int(max(reversed(clues.choices), key=clues.choices.count)) if clues.choices else None


def _outcome(clues: Clues) -> str | None:
    return next((name for name in ("death", "win") if name in clues.coming.after), None)


def _whether(name: Aftermath, clues: Clues) -> str:
    return name if name in clues.coming.after else f"no {name}"


def _result(clues: Clues) -> int | None:
    return clues.step(clues.answer, clues.back(1))


def _streak(clues: Clues) -> int | None:
    length = len(clues.choices) - len(clues.choices.rstrip(clues.choices[-1:]))
    return min(length, LONGEST_STREAK) or None


def _turn(length: int, clues: Clues) -> int:
    return clues.made % length


def _echo(clues: Clues) -> int | None:
    """What came next, the last time that the player made their latest choices in this order."""
    choices = clues.choices
    for length in range(min(LONGEST_ECHO, len(choices) - 1), SHORTEST_ECHO - 1, -1):
        if (start := choices.rfind(choices[-length:], 0, -1)) >= 0:
            return int(choices[start + length])
    return None


def _neglected(clues: Clues) -> int | None:
    if len(set(clues.choices)) < clues.options - 1:
        return None
    return min(range(clues.options), key=lambda option: clues.choices.rfind(str(option)))


FAVOURITE = Theory("favourite")
THEORIES = (
    FAVOURITE,
    Theory("step", anchor=_last),
    Theory("sequel", _last),
    Theory("return", anchor=lambda clues: clues.back(2)),
    Theory("neglect", anchor=_neglected),
    Theory("stride", lambda clues: clues.step(clues.back(2), clues.back(1)), _last),
    Theory("streak", _streak, _last, doubt=1),
    Theory("pair", lambda clues: clues.choices[-2:] if clues.made > 1 else None, doubt=1),
    Theory("echo", anchor=_echo, doubt=1),
    *(Theory(f"cycle {length}", partial(_turn, length), doubt=2) for length in CYCLES),
    # The situation.
    Theory("outcome", _outcome),
    Theory("outcome step", _outcome, _last),
    Theory("hurt", partial(_whether, "hurt"), doubt=1),
    Theory("ambush", partial(_whether, "ambush"), doubt=1),
    Theory("map", lambda clues: clues.coming.map_id, doubt=1),
    Theory("level", lambda clues: clues.coming.level, doubt=1),
    # The player is guessing too.
    Theory("answer", anchor=lambda clues: clues.answer),
    Theory("result", _result, _last),
    Theory("bluff", anchor=_favourite, doubt=1),
    # A terminal or an exit is chosen once a run, so the lane has most to say about it.
    Theory("lane", anchor=lambda clues: clues.lane, doubt=-2, presumed="000"),
)
