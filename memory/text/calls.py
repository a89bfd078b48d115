"""The enemy's guesses at the player's next choices, which stay sealed until the pick."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Call:
    subject: Literal["weapon", "lane", "terminal", "exit"]
    expected: str | None
    """A weapon or a side. None when it drew at random."""
    text: str
    """Why, as a whole sentence: "After a death you go back to the rifle: 9 times in 11."."""
    count: int = 0
    total: int = 0
    theory: str = ""
    """The name of the theory behind it, or "out-guessed" or "unsure" when it drew at random."""
