"""What every perk defines: what it does, how a script uses it, and how the enemy answers it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from arena.enemy.turn import Turn
from arena.maps import ArenaMap
from arena.plan import Plan
from arena.records.level_record import LevelRecord
from arena.rules import seconds
from arena.steering.intent import Intent
from arena.terms import Point, Who
from arena.world.state import Body, Device, Event, World
from arena.world.views import DeviceView, EnemyView, EventKind, Snapshot

FRESH = seconds(2)


@dataclass(frozen=True)
class Feat:
    """What earns a perk."""

    task: str
    shown_by: Callable[[LevelRecord], bool]


def misreads(*kinds: str) -> Callable[[LevelRecord], bool]:
    return lambda record: any(moment.note in kinds for moment in record.of("misread"))


@dataclass(slots=True)
class Carried:
    """One perk of one body, during a level."""

    name: str
    who: Who
    ready_at: int = 0
    count: int = 0
    """Whatever the perk keeps count of."""


@dataclass(slots=True)
class PerkTick:
    """One tick of the world, for a perk to act on after the bodies have."""

    world: World
    arena: ArenaMap
    plan: Plan
    carried: Carried
    me: Body
    other: Body
    pressed: int
    """The buttons that its owner pressed afresh."""

    @property
    def ready(self) -> bool:
        return self.world.tick >= self.carried.ready_at

    @property
    def decoy(self) -> Device | None:
        mine = (one for one in self.world.devices if one.who == self.me.who)
        return next((one for one in mine if one.kind == "decoy"), None)

    def did(self, kind: EventKind, body: Body | None = None) -> Event | None:
        """Such an event in this tick, of its owner or of the body given."""
        who = (body or self.me).who
        return next((one for one in self.world.events if (one.kind, one.who) == (kind, who)), None)

    def thrown(self, kind: str) -> Device | None:
        """The device of that kind which its owner has just thrown."""
        mine = (one for one in self.world.events if one.who == self.me.who)
        if not any((one.kind, one.note) == ("throw", kind) for one in mine):
            return None
        return [one for one in self.world.devices if (one.who, one.kind) == (self.me.who, kind)][-1]

    def take_effect(self, rest: int = 0, at: Point | None = None) -> None:
        """Show its owner that it worked, and make it wait that many ticks."""
        self.carried.ready_at, me = self.world.tick + rest, self.me
        self.world.events.append(Event("perk", me.who, me.x, me.y, self.carried.name, to=at))

    def jam(self, ticks: int) -> None:
        """Stop the other side's weapon."""
        self.other.charge, self.other.cooldown = 0, ticks
        self.world.emit("interrupt", self.other, amount=ticks)

    def veil(self, beyond: int) -> None:
        """For this tick, hide its owner from any further off."""
        self.me.veil = min(self.me.veil or beyond, beyond)


@dataclass(slots=True)
class Cue:
    """What a scripted player knows, and what it already means to do in this tick."""

    intent: Intent
    snapshot: Snapshot
    target: EnemyView | None
    sign: Point | None
    """Where it last saw or heard the enemy."""
    sign_age: int
    under_fire: bool

    @property
    def decoy(self) -> DeviceView | None:
        mine = (one for one in self.snapshot["devices"] if one["who"] == "player")
        return next((one for one in mine if one["kind"] == "decoy"), None)

    def toward(self, point: Point, share: float) -> Point:
        """The point that share of the way to another."""
        x, y = self.intent.x, self.intent.y
        return x + (point[0] - x) * share, y + (point[1] - y) * share

    def in_sight(self, near: float, far: float) -> Point | None:
        """Where the enemy is, if it is in sight and between those distances."""
        at = (self.target["x"], self.target["y"]) if self.target else None
        return at if at and near <= self.intent.gap(at) <= far else None

    def lurking(self, near: float, far: float) -> Point | None:
        """Where the enemy just was, if it is out of sight and that is between those distances."""
        if self.snapshot["enemy"] or self.sign is None or self.sign_age > FRESH:
            return None
        return self.sign if near <= self.intent.gap(self.sign) <= far else None


class Perk(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    text: ClassVar[str]
    """What it does, in a dozen words at most."""
    control: ClassVar[str] = ""
    """The control that sets it off, if one does."""
    reach: ClassVar[int] = 0
    """The distance that its art shows, if it has one."""
    counter: ClassVar[str]
    """What the enemy does about it, once the player leans on it."""
    feat: ClassVar[Feat | None] = None
    """With none, every player has it from the start."""

    @abstractmethod
    def work(self, now: PerkTick) -> None:
        """Each tick, for whichever body carries it."""

    def use(self, cue: Cue) -> None:  # noqa: B027
        """Each tick in which it is ready, for a scripted player that carries it."""

    @abstractmethod
    def answer(self, turn: Turn) -> bool:
        """Each tick, for an enemy that is ready for it. True if that has driven its body.

        The enemy is never told whether the player carries it this time.
        """
