"""What the enemy brings to a level: the only way that memory enters the arena."""

from __future__ import annotations

from dataclasses import dataclass, field

from arena.terms import Side, Stance, WeaponName

MAX_READS = 3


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


@dataclass(frozen=True)
class Plan:
    """Four basics and up to three reads. A basic left as None is drawn from the level's seed."""

    weapon: WeaponName | None = None
    stance: Stance | None = None
    aggression: float = 0.5
    side: Side | None = None
    reads: tuple[Read, ...] = ()
    heatmaps: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By map: where the player spends time, 0 to 255 for each zone (see `arena.maps.zones`)."""
    knowledge: float = 0.0
    """How much the enemy knew, 0 to 1. It sets the score multiplier and nothing else."""


STRANGER = Plan()


@dataclass(frozen=True)
class Setup:
    """With the input applied at each tick, all that reproduces an attempt."""

    map_id: str
    level: int
    seed: int
    weapon: WeaponName
    plan: Plan = STRANGER
