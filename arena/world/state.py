"""The physical state of a level."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from arena.dice import Dice
from arena.maps.grid import Grid, distance
from arena.rulebook import StoredRules
from arena.rules import MAX_HP, MEDKITS, STEP_EARSHOT
from arena.terms import Point, PropKind, WeaponName, Who
from arena.twists import PLAIN, Twist
from arena.weapons import Weapon
from arena.world.views import EventKind

DeviceKind = Literal["grenade", "mine", "decoy", "image", "barrel"]


@dataclass(slots=True)
class Body:
    """The player's and the enemy's are alike. Timers count the ticks left."""

    who: Who
    x: float
    y: float
    aim: int
    weapon: WeaponName
    ammo: int
    hp: int = MAX_HP
    shield: int = 0
    cooldown: int = 0
    charge: int = 0
    reload: int = 0
    heal: int = 0
    dash: int = 0
    dash_wait: int = 0
    dash_x: float = 0.0
    dash_y: float = 0.0
    medkits: int = MEDKITS
    grenades: int = 1
    decoys: int = 1
    carrying: bool = False
    held: int = 0
    """The previous tick's buttons, which tell a press from a hold."""
    speed: float = 0.0
    stride: float = 0.0
    """The distance run since the last footstep."""
    down: int = 0
    """While above zero, the body is out of the world."""
    marked: bool = False
    """Its shots show gold, because a read is aiming them."""
    step_earshot: int = STEP_EARSHOT
    """From how far off it hears a footstep."""
    deaf: bool = False
    blind: int = 0
    veil: int = 0
    """While above zero, it can be seen only from within this distance."""

    def makes_out(self, other: Body) -> bool:
        """Whether it can see a body that is in its line of sight."""
        veiled = other.veil and distance(self.x, self.y, other.x, other.y) > other.veil
        return not (self.blind or veiled)


def new_body(who: Who, at: Point, aim: int, weapon: Weapon, twist: Twist = PLAIN) -> Body:
    body = Body(who, float(at[0]), float(at[1]), aim, weapon.name, weapon.magazine)
    body.medkits, body.grenades = twist.medkits, twist.grenades
    body.step_earshot = twist.step_earshot
    return body


@dataclass(slots=True)
class Bullet:
    id: int
    shot: int
    """Shared by the pellets of one blast."""
    who: Who
    weapon: WeaponName
    x: float
    y: float
    dx: float
    dy: float
    aim: int
    left: float
    """The distance to its wall or to the end of its range."""
    meets_wall: bool
    rewind: int
    marked: bool


@dataclass(slots=True)
class Device:
    id: int
    kind: DeviceKind
    who: Who
    x: float
    y: float
    timer: int
    shot: bool = False
    """A mine that has been hit, and bursts at once."""
    figure: int = 0
    """While above zero it looks like its owner, and this is the damage that will end it."""
    aim: int = 0
    """Which way a figure faces."""
    disguised: bool = False
    """A grenade that the other side takes for a decoy."""
    power: float = 1.0
    """Scales the damage of its blast."""


@dataclass(slots=True)
class Prop:
    kind: PropKind
    x: int
    y: int
    left: int
    """The damage that a barrel can still take, or the ticks for which a bell will ring."""


class Event(NamedTuple):
    """Something that happened this tick; `arena.world.views.EventKind` explains the fields."""

    kind: EventKind
    who: Who
    x: float
    y: float
    note: str = ""
    amount: int = 0
    aim: int | None = None
    to: Point | None = None
    shot: int = 0
    """For a hit, the shot that made it."""
    tripped: bool = False
    """For a blast, whether a body set it off by coming near."""
    sounds_at: Point | None = None
    """Where it is heard to be, if not where it is."""


@dataclass(slots=True)
class World:
    player: Body
    enemy: Body
    dice: Dice
    rules: StoredRules
    tick: int = 0
    bullets: list[Bullet] = field(default_factory=list)
    devices: list[Device] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    trail: list[Point] = field(default_factory=list)
    """The enemy's last positions, newest last: the player's shots are judged against these."""
    last_id: int = 0
    props: list[Prop] = field(default_factory=list)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def body(self, who: Who) -> Body:
        return self.player if who == "player" else self.enemy

    def opponent(self, who: Who) -> Body:
        return self.enemy if who == "player" else self.player

    def sides(self, who: Who) -> tuple[Body, Body]:
        """A body and its opponent."""
        return (self.player, self.enemy) if who == "player" else (self.enemy, self.player)

    def in_sight(self, grid: Grid, sight: float) -> bool:
        """Whether nothing stands between the two bodies, whichever way they face."""
        player, enemy = self.player, self.enemy
        return not enemy.down and grid.sees(player.x, player.y, enemy.x, enemy.y, sight)

    def emit(
        self, kind: EventKind, body: Body, note: str = "", amount: int = 0, aim: int | None = None
    ) -> None:
        self.events.append(Event(kind, body.who, body.x, body.y, note, amount, aim))
