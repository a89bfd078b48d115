"""What an attempt at a level leaves behind for scoring and for the enemy to study."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from arena.footwork.strides import Spell
from arena.terms import Difficulty, Outcome, Side, Stance, WeaponName

TRACK_EVERY = 15
OWN = "own "
"""Begins the cause of a death that was the dead one's own doing."""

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
    "kill",  # The enemy died. note: what did it, as for `LevelRecord.killed_by`.
    "death",  # note: what did it.
    "read",  # The enemy played a read. note: its kind.
    "confirmed",  # note: the read's kind.
    "misread",  # note: the read's kind.
    # From rules 2:
    "healed",  # note: "medkit" or "phase". amount: HP afterwards.
    "hurt",  # HP fell below HURT_BELOW. amount: HP.
    "ambush",  # The enemy drew first blood from where it lay in wait. note: its read, if any.
    "con",  # The enemy fell for a con. note: the con.
    "seen_through",  # A con failed, since the enemy was wary of it. note: the con.
    "phase",  # The player won a phase of Reckoning. amount: the phase that begins.
    "throw",  # note: "grenade", "mine" or "decoy".
    # From rules 3:
    "ring",  # A grenade thrown at the player in plain sight burst. note: "caught" or "escaped".
]

Mark = Literal[
    "stirred",  # The tick of the player's first step.
    "sight",  # The latest tick with the enemy in sight.
    "cue",  # The latest tick at which a lesson gave the player their chance.
    "dealt",  # The damage that has counted towards a lesson's answer.
    "answered",  # The tick at which a lesson was answered.
    "lost",  # The tick at which the last chance went.
]


class Moment(NamedTuple):
    """One timed event, at the player's position."""

    tick: int
    kind: MomentKind
    x: int
    y: int
    note: str = ""
    amount: int = 0
    enemy_at: tuple[int, int] | None = None
    """From rules 2, for a kill, a death, an ambush or a phase."""


@dataclass(slots=True)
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
    """A weapon's name, "grenade", "mine" or "barrel", or one of those three after "own "."""
    advancing: int = 0
    """Ticks spent closing on an enemy in sight."""
    retreating: int = 0
    track: list[tuple[int, int]] = field(default_factory=list)
    """The player's position every TRACK_EVERY ticks, from the spawn."""
    moments: list[Moment] = field(default_factory=list)
    rules: int = 1
    """A record of rules 1 leaves the fields below at their defaults."""
    difficulty: Difficulty = "normal"
    enemy_stance: Stance | None = None
    enemy_side: Side | None = None
    exchanges: dict[str, tuple[int, int]] = field(default_factory=dict)
    """By read: the damage that the player took, and dealt, while it was played and just after."""
    dashes: int = 0
    ranges: list[int] = field(default_factory=list)
    """The distance to the enemy every TRACK_EVERY ticks, while it is in sight."""
    reactions: list[int] = field(default_factory=list)
    """Ticks from each fresh sight of the enemy to the player's first shot, if within a second."""
    spells: list[Spell] = field(default_factory=list)
    """From rules 3: how the player moved while the enemy was in sight."""
    lessons: tuple[str, ...] = ()
    """The names of those that the enemy brought."""
    puzzled: bool = False
    """Whether the enemy came to the level puzzled, and so hesitated throughout."""
    perks: tuple[str, ...] = ()
    """Those that the player carried."""
    perks_used: tuple[str, ...] = ()
    """Those among them that took effect."""
    twist: str = ""
    marks: dict[Mark, int] = field(default_factory=dict)
    """From rules 3, in a drill: how far the player has got."""

    def of(self, kind: MomentKind) -> list[Moment]:
        return [moment for moment in self.moments if moment.kind == kind]

    @property
    def kills(self) -> int:
        """The enemy's own goals are not among them."""
        return sum(not moment.note.startswith(OWN) for moment in self.of("kill"))

    @property
    def deaths(self) -> int:
        return len(self.of("death"))

    @property
    def tasks(self) -> int:
        return len(self.of("task"))
