"""Everything that a match must keep to be picked up by another process."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from arena.play.attempt import Level
from arena.terms import Outcome, WeaponName
from game.live.inputs import InputQueue

Phase = Literal["pick", "countdown", "playing", "paused", "over"]
PausedBy = Literal["player", "silence", "reconnect", "rules"]

MAX_PAUSES = 50
"""Pausing in steps is slow motion, so a run with more is not ranked."""


@dataclass(frozen=True)
class LastAttempt:
    level: int
    outcome: Outcome
    killed_by: str | None


@dataclass(frozen=True)
class Result:
    outcome: str
    score: int
    url: str


@dataclass(frozen=True)
class Standing:
    """Where the run stands. It changes only between attempts."""

    map_id: str
    level: int
    attempt: int
    lives: int
    scripted: bool = False
    weapon: WeaponName | None = None
    """The one picked for the last attempt."""
    last: LastAttempt | None = None
    noticed: tuple[str, ...] = ()
    taunt: str = ""
    result: Result | None = None


@dataclass
class MatchState:
    standing: Standing
    phase: Phase = "pick"
    level: Level | None = None
    pauses: int = 0
    paused_by: PausedBy | None = None
    queue: InputQueue = field(default_factory=InputQueue)
    clock: float = 0.0
    """The real time that the level has been stepped up to. In a countdown, when that ends."""
    heard_at: float = 0.0
