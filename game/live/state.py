"""Everything that a match must keep to be picked up by another process."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from arena.levels.definitions import LEVELS
from arena.play.drills import DRILL_TICKS
from arena.play.level import Level
from arena.play.run import RUN
from arena.rules import TICK_RATE
from arena.storage import upgraded_by
from arena.terms import Difficulty, Outcome, WeaponName
from cases.look import Look
from game.live.inputs import InputQueue
from memory.telling.revision import Revision

Phase = Literal["pick", "countdown", "playing", "paused", "over"]
PausedBy = Literal["player", "silence", "reconnect", "rules", "damaged", "storage"]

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
    retry: str = ""
    """Where to post to play the same drill again."""
    verdict: str = ""
    remembered: bool = False
    """Whether the enemy learns from it: it is of a kind that it studies, and held a fight."""


@dataclass(frozen=True)
class ContestView:
    kind: str = "run"
    wins: int = RUN.wins
    won: int = 0
    lives: int = RUN.lives
    """How many it began with."""
    opponent: str = ""


@dataclass(frozen=True)
class Coaching:
    """What a drill teaches."""

    read: str
    """The kind of read that it is against. Empty for a lesson."""
    title: str
    tell: str
    answer: str
    task: str
    seconds: int = DRILL_TICKS // TICK_RATE
    """Its time limit."""


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """It holds the revision's fields among its own, all but the plan, which no match reads."""
    revision = data | {"changes": data.get("changed", ())}
    scored = data.get("contest", {}).get("kind", "run") == "run"
    return data | {"revision": revision, "scored": scored}


@upgraded_by(_from_version_1)
@dataclass(frozen=True)
class Standing:
    """Where the run stands. It changes only between attempts, and with a pick."""

    map_id: str
    level: int
    """It names the goal. How far the run has got is its `stage`."""
    attempt: int
    lives: int
    scored: bool = True
    scripted: bool = False
    weapon: WeaponName | None = None
    """The one picked for the last attempt."""
    last: LastAttempt | None = None
    result: Result | None = None
    difficulty: Difficulty = "normal"
    contest: ContestView = ContestView()
    coaching: Coaching | None = None
    revision: Revision = field(default_factory=Revision)
    """What the enemy brings to the coming attempt. Parts of it are sealed until the pick."""
    order: tuple[int, ...] = tuple(LEVELS)
    """The contest's levels, in the order in which they are played."""
    twist: str = ""
    perks: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()
    """The perks of which the coming pick may take one."""
    earned: tuple[str, ...] = ()
    """The perks whose feats the player did for the first time in the last attempt."""
    repeat: bool = False
    """Whether it is a daily run that the player has tried before."""
    showdown: bool = False
    look: Look = field(default_factory=Look)

    @property
    def stage(self) -> int:
        return min(self.contest.won + 1, len(self.order))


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
    notice: str = ""
    """Something that went wrong and that the player should know, until play goes on."""
    speech: str = ""
    """The enemy's line on the tick that ended the last attempt."""
