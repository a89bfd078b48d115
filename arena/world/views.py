"""The shapes of what a level shows. All are plain JSON values; timers count ticks left."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from arena.terms import Alert, Reward, Side, WeaponName, Who

EventKind = Literal[
    "shot",  # note: the weapon. aim: its direction.
    "beam",  # A railgun's trace, from (x, y) to `to`. amount: 1 when a read aimed it.
    "charge",
    "interrupt",  # A railgun's charge was broken. If a perk jammed a weapon, amount: the ticks.
    "impact",  # A bullet met a wall. aim: its direction.
    "hit",  # `who` was hit. amount: damage. aim: where it travelled. note: "", "plate", "shield".
    "death",  # `who` died. note: what did it.
    "respawn",
    "step",
    "dash",
    "reload",
    "heal",
    "healed",
    "cancel",  # note: "heal" or "reload".
    "throw",  # note: "grenade", "decoy" or "mine".
    "blast",  # note: "grenade", "mine" or "barrel".
    "bell",  # A bell rings, twice a second.
    "click",  # A reload with a full magazine. The other side hears a "reload".
    "flash",  # A decoy flashed. amount: the ticks for which it blinded the other side.
    "pop",  # A figure was shot away.
    "perk",  # One took effect, which only its owner is shown. note: its name. `to`: where.
    "decoy",  # A decoy made its noise.
    "hack",  # A terminal's hum, twice a second while it is held.
    "task",  # note: the reward.
    "swap",  # note: the weapon taken.
    "core",  # The core was picked up.
    "beacon",  # The core beeps, every second and a half while it is carried.
    "extract",  # An exit's alarm, twice a second while the core is in it.
    "ping",  # Overtime: `who` is at (x, y).
    "shield",  # Reckoning: the shield broke.
    "phase",  # Reckoning: amount is the phase that begins.
    "read",  # The enemy plays a read. note: its kind. At the player's position.
    "misread",  # note: the read's kind. At the player's position.
    "jam",  # A terminal cancelled a read. note: its kind, or "" when there was none.
    "seen_through",  # The enemy did not fall for a con. note: the con. At the player's position.
]


class EventCore(TypedDict):
    kind: EventKind
    who: Who
    x: int
    y: int


class EventView(EventCore, total=False):
    note: str
    amount: int
    aim: int
    to: tuple[int, int]
    heard: bool
    """Present when the event was only heard: the position is rough, and there is no aim."""


class PlayerView(TypedDict):
    x: float
    y: float
    aim: int
    hp: int
    ammo: int
    cooldown: int
    charge: int
    reload: int
    heal: int
    dash: int
    dash_wait: int
    dash_x: float
    dash_y: float


class KitView(TypedDict):
    weapon: WeaponName
    medkits: int
    grenades: int
    """A grenade is thrown, or planted as a mine."""
    decoys: int
    carrying: bool
    perks: NotRequired[dict[str, int]]
    """For each that is carried, the whole seconds until it is ready again."""
    veiled: NotRequired[bool]
    """Whether a perk hides the viewer. This and the next come with `perks`."""
    blind: NotRequired[bool]


class EnemyView(TypedDict):
    x: int
    y: int
    aim: int
    hp: int
    shield: int
    weapon: WeaponName
    charge: int
    reload: int
    heal: int
    dash: int


class DeviceView(TypedDict):
    id: int
    kind: Literal["grenade", "mine", "decoy", "image", "barrel"]
    """An image is left by a dash. A barrel is a device only once it is lit."""
    who: Who
    x: int
    y: int
    timer: int
    """Until a grenade bursts, a mine is armed or a decoy falls silent."""
    aim: NotRequired[int]
    """Present if it looks like its owner."""


class TerminalView(TypedDict):
    lane: Side
    reward: Reward
    progress: int
    """0 to 100."""


class GoalView(TypedDict):
    terminals: list[TerminalView]
    crate: WeaponName | None
    """The weapon in the crate; None once it has been taken."""
    core: bool
    """Extraction: the core still lies at the map's `core` point."""
    extraction: int
    """0 to 100."""
    phase: int
    """Reckoning: 1 to 3. Otherwise 0."""
    enemy_down: int
    """Whole seconds until a downed enemy returns."""
    props: NotRequired[list[int]]
    """For each of the map's props: what a barrel can still take, or 1 while a bell rings."""


BulletView = tuple[int, int, int, int, int]
"""id, x, y, aim, and whose it is: 0 the player's, 1 the enemy's, 2 aimed by a read (gold)."""


class Snapshot(TypedDict):
    """What the player can see and hear at one tick."""

    tick: int
    me: PlayerView
    kit: KitView
    enemy: EnemyView | None
    alert: Alert
    bullets: list[BulletView]
    devices: list[DeviceView]
    laser: tuple[int, int, int, int] | None
    """The part in sight of a waiting enemy's gold laser: x1, y1, x2, y2."""
    goal: GoalView
    belief: list[tuple[int, int]] | None
    """The terminal reward: the enemy's likeliest zones, as (zone, 1 to 9)."""
    events: list[EventView]
    """Those of this tick alone."""


class Thoughts(TypedDict):
    sees_player: bool
    heard: list[tuple[int, int]]
    belief: list[tuple[int, int]]
    doing: str
    """A few plain words, such as "searching"."""
    read: str | None


class MindView(Thoughts):
    """The enemy's side of one tick, for the owner's replay."""

    enemy: EnemyView | None
