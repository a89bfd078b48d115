"""All that the enemy holds in its head during a level."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, cast

from arena.dice import Dice
from arena.enemy.belief import Belief
from arena.enemy.perception import Noise, Sighting
from arena.footwork.model import Footwork
from arena.footwork.strides import SETTING_OUT, Gait
from arena.plan import Read
from arena.rulebook import StoredRules
from arena.steering.tracker import NEVER, Tracker
from arena.technique import Technique
from arena.terms import Con, Point, Side, Stance
from arena.world.views import EventKind

Verdict = Literal["read", "confirmed", "misread", "ambush", "con", "seen_through"]


@dataclass(slots=True)
class Following:
    """How far it has followed the player's strides, and what it makes of them."""

    since: int = NEVER
    """The tick from which it has watched them without a break."""
    last_seen: int = NEVER
    gait: Gait = SETTING_OUT
    gaps: list[float] = field(default_factory=list)
    """How far off they were at each of the last ticks, as far back as the tracker's trail."""
    trust: float = 1.0
    doubt: float = 1.0


@dataclass(slots=True)
class Play:
    """One read of the plan, and how far playing it has got."""

    read: Read
    active: bool = False
    stage: str = "ready"
    """From "ready" to "done", by stages that each read names for itself."""
    since: int = 0
    spot: Point | None = None
    tally: int = 0
    """Whatever the read counts on the way to a verdict."""
    misreads: int = 0
    retired: bool = False
    announced: int = NEVER
    con: Con | None = None
    """The con that makes a misread of it."""
    following: Following | None = None
    settled: bool = False
    """For a read that bets once in a level, however many phases that has."""

    @property
    def side(self) -> Side:
        """For a read of a lane, a terminal or an exit."""
        return cast("Side", self.read.value)


@dataclass(slots=True)
class Trap:
    """It is lying in wait, or was a moment ago."""

    until: int
    hp: int
    """Its own, with its shield. If it loses any, it was the one surprised."""
    read: str


@dataclass(slots=True)
class Lead:
    """The latest sign of the player."""

    at: Point
    tick: int
    source: EventKind | Literal["sight"]
    followed: bool = False


@dataclass(slots=True)
class Mind:
    stance: Stance
    aggression: float
    side: Side
    dice: Dice
    habit: Belief
    """The belief that it starts from and drifts back to."""
    belief: Belief
    plays: list[Play]
    tracker: Tracker
    rules: StoredRules
    inbox: list[tuple[int, Noise]] = field(default_factory=list)
    """Sounds that it has yet to react to, with the tick at which it will."""
    last_sighting: Sighting | None = None
    lead: Lead | None = None
    decoy: Point | None = None
    """A decoy that it has seen, and so no longer listens to."""
    destination: Point | None = None
    opened: bool = False
    """Whether it has been to its first side."""
    cover: Point | None = None
    brave_until: int = 0
    danger: tuple[Point, int] | None = None
    """A grenade, and the tick at which it bursts. It is forgotten a reaction time after that."""
    strafe: float = 0.0
    strafe_until: int = 0
    next_burst: int = 0
    sure_until: int = 0
    hesitant_until: int = 0
    puzzled: bool = False
    stunned_until: int = 0
    laser: bool = False
    doing: str = "searching"
    playing: str | None = None
    verdicts: list[tuple[Verdict, str]] = field(default_factory=list)
    """What came of this tick, each with the read or the con that it is about."""
    wary_of: tuple[Con, ...] = ()
    first_stop: Point | None = None
    """Where it looks first, if not simply up its side."""
    trap: Trap | None = None
    ambushed_at: int = NEVER
    bangs: list[tuple[int, Noise]] = field(default_factory=list)
    """The last few shots that it heard, each with its tick."""
    carrier_heard: int | None = None
    """The last tick at which it heard the core."""
    footwork: Footwork | None = None
    technique: Technique = field(default_factory=Technique)
    ready_for: tuple[str, ...] = ()
    exposed: int = 0
    """The id of a figure that it has seen through."""
    baited_at: int = NEVER
    """When it last heard what sounded like an empty gun."""
    hit_at: int = NEVER
