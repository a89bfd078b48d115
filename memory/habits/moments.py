"""A moment that the enemy keeps."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from arena.rules import seconds

LEAD_IN = seconds(4)

Happening = Literal[
    "death",  # note: what killed the player.
    "kill",  # note: what killed the enemy, which may be an own goal.
    "flawless",  # A level won by a kill, with no damage taken. note: what killed the enemy.
    "ambush",  # The player was caught, and died soon after. note: the read's kind, if any.
    "con",  # The enemy fell for a con. note: the con.
    "comeback",  # A level won from very low health. amount: the lowest HP.
    "wait",  # The player lay in wait.
    "escape",  # The core was carried out.
    "breach",  # The terminal that won a level was hacked.
    "streak",  # amount: levels won in a row.
    "first_win",  # The first run won. amount: lives left.
    "win",  # A later run won. amount: lives left.
    "timeout",
    "quit",  # The player left a run while losing.
    "left",  # The player left a run while not losing.
]


@dataclass(frozen=True)
class KeptMoment:
    """Unlike the timed events of a level record, of which it is made, it outlasts its run."""

    kind: Happening
    run: int
    """Counted from 1 within the player's memory."""
    run_id: int
    attempt: int
    """Counted from 1 within the run."""
    level: int
    """Names the goal, and not the place in the run."""
    map_id: str
    tick: int
    place: str
    """The id of the named place where the player stood. Empty if the map has gone."""
    note: str = ""
    amount: int = 0
    weight: int = 0
    """How much it matters, beside other moments."""
    began: int | None = None
    """The tick from which it is worth watching, if that is long before its own."""

    @property
    def when(self) -> tuple[int, int, int]:
        return self.run, self.attempt, self.tick

    @property
    def replay_tick(self) -> int:
        """Where a replay starts, so that the viewer sees the moment coming."""
        return max((self.tick if self.began is None else self.began) - LEAD_IN, 0)
