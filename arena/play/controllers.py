"""Who can drive a body: a person, a persona or the enemy."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, ClassVar, Literal

from pydantic import Discriminator

from arena.enemy.belief import Belief, likeliest
from arena.enemy.state import Mind
from arena.personas import Driver, PlayerState, new_player, parse_persona
from arena.plan import Setup
from arena.rules import seconds
from arena.terms import Alert, WeaponName
from arena.world.views import Thoughts

STAYS_WARY = seconds(8)

# Reading a shadow's text takes longer than all the rest of starting its level.
_parsed = lru_cache(maxsize=8)(parse_persona)


class Controller:
    starts_south: ClassVar[bool] = False
    """Whether it takes the player's spawn even in the enemy's body, so that the two change ends."""

    @property
    def weapon(self) -> WeaponName | None:
        """What it brings to the enemy's body, in place of the plan's weapon."""
        return None

    @property
    def laser(self) -> bool:
        return False

    @property
    def belief(self) -> Belief | None:
        return None

    def alert(self, tick: int, in_sight: bool) -> Alert:
        return "locked" if in_sight else "searching"

    def thoughts(self, tick: int, in_sight: bool) -> Thoughts:
        doing = "fighting" if in_sight else "following its habits"
        return Thoughts(sees_player=in_sight, heard=[], belief=[], doing=doing, read=None)


@dataclass
class Person(Controller):
    """Anyone outside the arena, who looks at snapshots and hands `step` a command."""

    kind: Literal["person"] = "person"


@dataclass
class Scripted(Controller):
    """A persona, such as a shadow."""

    state: PlayerState
    kind: Literal["scripted"] = "scripted"
    starts_south = True  # Its routes begin there.

    @cached_property
    def driver(self) -> Driver:
        return Driver(self.state)

    @property
    def weapon(self) -> WeaponName:
        return self.state.manner.weapon


def shadow_in(setup: Setup, text: str) -> Scripted:
    """The persona of that file's text, for the enemy's body."""
    where = setup.map_id, setup.level, setup.seed
    return Scripted(
        new_player(_parsed(text), *where, attempts_played=setup.round, rules=setup.rules)
    )


@dataclass
class Enemy(Controller):
    mind: Mind
    kind: Literal["enemy"] = "enemy"

    @property
    def laser(self) -> bool:
        return self.mind.laser

    @property
    def belief(self) -> Belief:
        return self.mind.belief

    def alert(self, tick: int, in_sight: bool) -> Alert:
        lead = self.mind.lead
        if tick < self.mind.stunned_until:
            return "stunned"
        if lead is None or tick - lead.tick > STAYS_WARY:
            return "unaware"
        return "locked" if lead.source == "sight" and tick - lead.tick < 10 else "searching"

    def thoughts(self, tick: int, in_sight: bool) -> Thoughts:
        mind = self.mind
        return Thoughts(
            sees_player=tick - mind.tracker.last_seen <= 1,
            heard=[(round(noise.x), round(noise.y)) for _, noise in mind.inbox],
            belief=likeliest(mind.belief),
            doing=mind.doing,
            read=mind.playing,
        )


AnyController = Annotated[Person | Scripted | Enemy, Discriminator("kind")]
"""A saved level tells them apart by `kind`."""
