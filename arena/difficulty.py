"""The difficulties. The player chooses one; it sets how fast and how well the enemy shoots."""

from __future__ import annotations

from dataclasses import dataclass

from arena.rules import REACTION_TICKS
from arena.terms import Difficulty


@dataclass(frozen=True)
class Aptitude:
    reaction: int
    """Ticks from seeing or hearing something to acting on it."""
    aim_lag: int
    """By how many ticks its aim trails a player whom it is already following."""
    aim_error: float
    """The most that its aim strays, in radians."""


APTITUDES: dict[Difficulty, Aptitude] = {
    "easy": Aptitude(reaction=20, aim_lag=9, aim_error=0.26),
    "normal": Aptitude(reaction=REACTION_TICKS, aim_lag=6, aim_error=0.13),
    "hard": Aptitude(reaction=8, aim_lag=4, aim_error=0.08),
}
