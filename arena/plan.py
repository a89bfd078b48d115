"""What the enemy brings to a level: the only way that memory enters the arena."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from arena.footwork.model import Footwork
from arena.rules import RULES_VERSION
from arena.storage import upgraded_by
from arena.technique import Technique
from arena.terms import Circumstance, Con, Difficulty, Side, Stance, WeaponName

FIRST_READS = 3
"""How many reads a plan holds until there is evidence for more."""
MAX_READS = 6


@dataclass(frozen=True)
class Read:
    """A commitment to one habit, with the count that supports it."""

    kind: str
    """A key of `arena.reads.READS`."""
    value: str
    """What it expects: a lane, a direction, an HP level, a place."""
    count: int
    total: int
    strength: float = 1.0
    """The recency-weighted share of the evidence that agrees, 0 to 1."""
    map_id: str | None = None
    """Set when the habit belongs to one map; the read is then played only there."""
    when: Circumstance | None = None
    """Set when the habit shows only then; the read is then played only while that holds."""


@dataclass(frozen=True)
class Plan:
    """The basics and the reads. A weapon, stance or side left as None is drawn from the seed."""

    weapon: WeaponName | None = None
    stance: Stance | None = None
    aggression: float = 0.5
    side: Side | None = None
    reads: tuple[Read, ...] = ()
    """Best first: where two clash, the earlier is played."""
    heatmaps: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By map: where the player spends time, 0 to 255 for each zone (see `arena.maps.zones`)."""
    knowledge: float = 0.0
    """How much the enemy knew, 0 to 1. It sets the score multiplier and nothing else."""
    exit: Side | None = None
    """The exit that it expects in Extraction. Without one it guards the exit of its side."""
    terminal: Side | None = None
    """The terminal that it goes to first in Breach."""
    search_first: str | None = None
    """The id of the place where it looks first, if the map has that place."""
    wary_of: tuple[Con, ...] = ()
    """The cons that it has fallen for too often to fall for again."""
    footwork: Footwork | None = None
    """What the footwork read expects of the player."""
    technique: Technique = field(default_factory=Technique)
    ready_for: tuple[str, ...] = ()
    """The perks that the player leans on, to each of which it brings an answer."""
    puzzled: bool = False
    """Whether the player has stopped moving as it knows them to. It then hesitates all level."""


STRANGER = Plan()


def _name_the_first_rules(setup: dict[str, Any]) -> dict[str, Any]:
    return {"rules": 1, **setup}


@upgraded_by(_name_the_first_rules)
@dataclass(frozen=True, slots=True)
class Setup:
    """With the input applied at each tick, all that reproduces an attempt."""

    map_id: str
    level: int
    seed: int
    weapon: WeaponName
    plan: Plan = STRANGER
    difficulty: Difficulty = "normal"
    rules: int = RULES_VERSION
    shadow: str = ""
    """The text of a persona file. If there is one, that persona takes the enemy's place."""
    round: int = 0
    """The shadow's place in its lists of weapons and sides."""
    drill: str = ""
    """The kind of read that is being practised. Proving it wrong wins the level."""
    perks: tuple[str, ...] = ()
    """The player's: keys of `arena.perks.PERKS`."""
    twist: str = ""
    """A key of `arena.twists.TWISTS`, if the level has one."""
    props: bool = False
    """Whether the map's barrels and bells are there to be shot."""
    showdown: str = ""
    """The text of a persona file, which takes the enemy over for the Reckoning's last phase."""
