"""A persona: the habits of a scripted player."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from arena.footwork.steps import Steps
from arena.terms import Side, Style, WeaponName

Spot = tuple[int, int]
Dodge = Literal["left", "right"]
Reloading = Literal["eager", "empty"]
DODGES: tuple[Dodge, ...] = ("left", "right")
RELOADS: tuple[Reloading, ...] = ("eager", "empty")
LISTS = ("side", "weapon", "style")
"""The habits that may be lists, which are played in order."""


@dataclass(frozen=True)
class LaneRoute:
    """A persona's own way up one lane of one map."""

    map_id: str
    side: Side
    route: tuple[Spot, ...] = ()
    """The points that it passes, from the spawn."""
    wait_at: Spot | None = None
    """Where it waits when its style is to camp."""


@dataclass(frozen=True)
class Persona:
    """A habit left as None is no habit: it is drawn afresh each level."""

    name: str = "persona"
    side: Side | tuple[Side, ...] | None = None
    weapon: WeaponName | tuple[WeaponName, ...] | None = None
    style: Style | tuple[Style, ...] | None = None
    dodge: Dodge | None = None
    heal_below: int | None = None
    reload: Reloading | None = None
    skill: float = 0.5
    bluff_after: int | None = None
    loyalty: float = 1.0
    """The chance of keeping each habit in a level. When one lapses, it does something else."""
    reaction: int | None = None
    """In milliseconds. With None, its skill sets this as well as its aim."""
    range: float = 1.0
    """Scales the distance at which its weapon and style have it fight."""
    dashes: float | None = None
    """A minute. With None it dashes whenever it sees the need."""
    grenade: float | None = None
    """The chance that it sets out to throw its grenade in a level. With None it seldom does."""
    mine: float = 0.0
    """The chance that it sets out to plant the grenade as a mine instead."""
    decoy: float = 0.0
    chases: float | None = None
    """The chance that it goes after a vanished enemy in a level. With None, only a rusher does."""
    heeds: float | None = None
    """The chance that it keeps clear of grenades and mines in a level. With None, it does."""
    perks: tuple[str, ...] = ()
    """Its favourites, which it picks when they are offered and brings to a shadow fight."""
    ways: tuple[LaneRoute, ...] = ()
    """A lane with no way of its own is taken by the shortest path."""
    footwork: Steps | None = None
    """How it moves under fire, in place of its style, range and dodge."""
