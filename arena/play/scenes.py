"""Scenes: a moment at which the player met the enemy, staged again with their shadow."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import atan2

from arena.dice import Dice, derive_seed
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.maps.grid import between, centre_of
from arena.personas import Persona, new_player
from arena.plan import Plan, Setup
from arena.play.attempt import start_level, step
from arena.play.controllers import Scripted
from arena.play.level import Level
from arena.records.level_record import LevelRecord, Moment
from arena.rules import seconds
from arena.terms import Point
from arena.world.command import to_aim
from arena.world.state import Body

SCENE_TICKS = seconds(10)
NEAREST = 200
MARGIN = 40
"""How much nearer or further off than in the real fight the enemy may start."""


@dataclass(frozen=True)
class Scene:
    """The shadow has the player's body. A scene can be stored, and always plays the same."""

    setup: Setup
    shadow: Persona
    player_at: Point
    enemy_at: Point

    def play(self) -> Iterator[Level]:
        """The one level, as it stands at the start and after each tick."""
        setup = self.setup
        shadow = new_player(self.shadow, setup.map_id, setup.level, setup.seed, rules=setup.rules)
        level = start_level(setup, Scripted(shadow))
        _place(level.world.player, self.player_at, facing=self.enemy_at)
        _place(level.world.enemy, self.enemy_at, facing=self.player_at)
        level.look_again()
        yield level
        while not level.outcome and level.tick < SCENE_TICKS:
            step(level)
            yield level

    def played(self) -> Level:
        *_, level = self.play()
        return level


def _place(body: Body, at: Point, facing: Point) -> None:
    body.x, body.y = float(at[0]), float(at[1])
    body.aim = to_aim(atan2(facing[1] - at[1], facing[0] - at[0]))


def restage(
    record: LevelRecord, contact: Moment, shadow: Persona, plan: Plan, seed: int
) -> Scene | None:
    """With the same place, light, range and weapons. None if the place has no such view."""
    arena, sight = MAPS[record.map_id], LEVELS[record.level].sight
    number = next(n for n, spec in LEVELS.items() if spec.kind == "kill" and spec.sight == sight)
    here = arena.grid.nearest_floor(contact.x, contact.y)
    gap = min(max(contact.amount, NEAREST), sight - MARGIN)
    places = [
        place
        for place in map(centre_of, arena.grid.floor)
        if abs(between(here, place) - gap) < MARGIN and arena.grid.clear(*here, *place)
    ]
    if not places:
        return None
    plan = replace(plan, weapon=record.enemy_weapon)
    setup = Setup(record.map_id, number, seed, record.weapon, plan, record.difficulty)
    there = Dice(derive_seed(seed, "scene")).pick(places)
    return Scene(setup, replace(shadow, weapon=record.weapon, ways=()), here, there)
