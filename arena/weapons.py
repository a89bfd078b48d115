"""The weapons. Each beats one other."""

from __future__ import annotations

from dataclasses import dataclass

from arena.rules import seconds
from arena.terms import WeaponName


@dataclass(frozen=True, slots=True)
class Weapon:
    name: WeaponName
    damage: int
    range: int
    cooldown: int
    magazine: int
    reload: int
    best_range: int
    """The distance at which a competent fighter tries to use it."""
    beats: WeaponName
    edge: str
    """Why it beats that weapon, in the player's words."""
    speed: float = 0.0
    """Zero for a beam, which arrives at once."""
    pellets: int = 1
    fan: float = 0.0
    """Radians between the outermost pellets."""
    spread: float = 0.0
    """Radians of random error either way when standing; doubled on the move."""
    charge: int = 0
    plate: float = 0.0
    """The share of frontal damage that its carrier's plate stops."""
    pierces: bool = False
    interrupts: bool = False


WEAPONS: dict[WeaponName, Weapon] = {
    "rifle": Weapon(
        name="rifle",
        damage=10,
        range=520,
        cooldown=6,
        magazine=18,
        reload=seconds(1.3),
        best_range=320,
        speed=44.0,
        spread=0.025,
        interrupts=True,
        beats="railgun",
        edge="A hit interrupts the railgun's charge.",
    ),
    "shotgun": Weapon(
        name="shotgun",
        damage=4,
        range=300,
        cooldown=seconds(0.87),
        magazine=5,
        reload=seconds(1.7),
        best_range=140,
        speed=32.0,
        pellets=8,
        fan=0.32,
        spread=0.02,
        plate=0.4,
        beats="rifle",
        edge="Its front plate blunts rifle fire.",
    ),
    "railgun": Weapon(
        name="railgun",
        damage=44,
        range=900,
        cooldown=seconds(0.33),
        magazine=4,
        reload=seconds(1.7),
        best_range=450,
        spread=0.004,
        charge=seconds(0.87),
        pierces=True,
        beats="shotgun",
        edge="Its beam pierces the shotgun's plate.",
    ),
}


def counter_to(name: WeaponName) -> WeaponName:
    """The weapon that beats the one named."""
    return next(weapon.name for weapon in WEAPONS.values() if weapon.beats == name)
