"""All that a scripted player carries from tick to tick, as plain data that can be stored."""

from __future__ import annotations

from dataclasses import dataclass, field

from arena.dice import Dice
from arena.personas.manner import Manner
from arena.rulebook import StoredRules
from arena.steering.tracker import NEVER, Tracker
from arena.terms import Point
from arena.world.command import Command


@dataclass(slots=True)
class Awareness:
    """What it has noticed."""

    tracker: Tracker
    sign: Point | None = None
    """Where the enemy was last seen or heard."""
    sign_tick: int = NEVER
    shot_at: int = NEVER
    wounded: bool = False
    """Whether the enemy was nearly dead when last seen."""
    pending: list[tuple[int, Point]] = field(default_factory=list)
    """Sounds that it has yet to react to, each with the tick at which it will."""
    noticed: dict[int, int] = field(default_factory=dict)
    """By device: the tick from which it knows of it."""


@dataclass(slots=True)
class Journey:
    """How far along its route it is."""

    start: int
    waypoints: list[Point]
    camping: int
    """Ticks left to wait at its camping spot."""
    wants_task: bool
    phase: int = 1
    nest: Point | None = None
    """Its own camping spot, if it has one in this lane."""
    approach: list[Point] = field(default_factory=list)
    """The points still to pass on the way there."""


@dataclass(slots=True)
class Footing:
    """Where it stands in a fight."""

    sidestep: float = 0.0
    sidestep_until: int = 0
    dodging: bool = False
    cover: Point | None = None
    brave_until: int = 0
    faked_heal: int = -1000
    faked_reload: int = -1000
    dashes_in_hand: float = 0.0
    step: int = 0
    """Its place in the steps that it is retracing."""


@dataclass(slots=True)
class PlayerState:
    map_id: str
    level: int
    rules: StoredRules
    manner: Manner
    dice: Dice
    awareness: Awareness
    journey: Journey
    footing: Footing = field(default_factory=Footing)
    last: Command | None = None
