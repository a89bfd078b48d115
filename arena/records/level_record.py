"""What an attempt at a level leaves behind for scoring and for the enemy to study."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from arena.terms import Outcome, WeaponName

TRACK_EVERY = 15

MomentKind = Literal[
    "contact",  # The enemy came into sight. amount: distance.
    "heal",  # A medkit was started. amount: HP.
    "heal_cancel",
    "reload",  # amount: rounds left.
    "reload_cancel",
    "dodge",  # note: "left" or "right", as the player faces the enemy.
    "chase",  # The enemy left sight. note: "followed" or "let go".
    "terminal",  # A terminal was started. note: its lane.
    "task",  # A terminal was finished. note: its lane.
    "exit",  # The core reached an exit. note: its lane.
    "swap",  # note: the weapon taken from the crate.
    "kill",
    "death",  # note: what did it.
    "read",  # The enemy played a read. note: its kind.
    "confirmed",  # note: the read's kind.
    "misread",  # note: the read's kind.
]


class Moment(NamedTuple):
    """One timed event, at the player's position."""

    tick: int
    kind: MomentKind
    x: int
    y: int
    note: str = ""
    amount: int = 0


@dataclass
class LevelRecord:
    map_id: str
    level: int
    weapon: WeaponName
    enemy_weapon: WeaponName
    outcome: Outcome = "abandoned"
    ticks: int = 0
    shots: int = 0
    hits: int = 0
    """Shots that landed; a shotgun blast counts once."""
    damage_dealt: int = 0
    damage_taken: int = 0
    lowest_hp: int = 100
    killed_by: str | None = None
    """A weapon's name, "grenade", "mine", "own grenade" or "own mine"."""
    advancing: int = 0
    """Ticks spent closing on an enemy in sight."""
    retreating: int = 0
    track: list[tuple[int, int]] = field(default_factory=list)
    """The player's position every TRACK_EVERY ticks, from the spawn."""
    moments: list[Moment] = field(default_factory=list)

    def of(self, kind: MomentKind) -> list[Moment]:
        return [moment for moment in self.moments if moment.kind == kind]

    @property
    def kills(self) -> int:
        return len(self.of("kill"))

    @property
    def deaths(self) -> int:
        return len(self.of("death"))

    @property
    def tasks(self) -> int:
        return len(self.of("task"))

    @property
    def heals(self) -> int:
        """Medkits started and not called off."""
        return len(self.of("heal")) - len(self.of("heal_cancel"))
