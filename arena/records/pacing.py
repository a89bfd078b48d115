"""Writing down the player's strides while the enemy is in sight."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt

from arena.footwork.strides import STRIDE, Spell
from arena.maps.grid import between
from arena.rules import DASH_SPEED, DASH_TICKS, DASH_WAIT, RUN_SPEED, seconds
from arena.terms import Point
from arena.world.command import MOVE_MAX, Command
from arena.world.state import Body, World

A_CHASE = range(seconds(0.5), seconds(4))
"""Sight that is back sooner was a flicker, and sight that is back later is a new meeting."""
FOLLOWING = 50
LONGEST_STRIDE = DASH_SPEED * STRIDE + 1
"""Whoever has gone further was moved by a perk, and a new spell begins."""


@dataclass(slots=True)
class Pacer:
    start: tuple[Point, Point] = ((0, 0), (0, 0))
    """Where the player and the enemy were as this stride began."""
    ticks: int = 0
    """Since the spell began."""
    shot_at: bool = False

    def follow(
        self, world: World, player: Body, command: Command, spells: list[Spell], unseen_for: int
    ) -> None:
        """Each tick with the enemy in sight, given for how long before it was hidden."""
        if unseen_for and unseen_for in A_CHASE and self.ticks >= STRIDE:
            was_at, vanished_at = self.start
            closed = between(was_at, vanished_at) - between((player.x, player.y), vanished_at)
            spells[-1].followed = closed > FOLLOWING
        self.ticks = 0 if unseen_for else self.ticks + 1
        for event in world.events:
            self.shot_at |= event.kind == "shot" and event.who != player.who
        if self.ticks % STRIDE:
            return
        if between(self.start[0], (player.x, player.y)) > LONGEST_STRIDE:
            self.ticks = 0
        if self.ticks == STRIDE:
            spells.append(Spell(player.weapon))
        if self.ticks:
            self._add_stride(spells[-1], player, command)
        enemy = world.opponent(player.who)
        self.start, self.shot_at = ((player.x, player.y), (enemy.x, enemy.y)), False

    def _add_stride(self, spell: Spell, player: Body, command: Command) -> None:
        (x, y), (enemy_x, enemy_y) = self.start
        gap = between(*self.start) or 1.0
        ahead = (enemy_x - x) / gap, (enemy_y - y) / gap
        if self.shot_at:
            spell.shot_at.append(len(spell.gaps))
        rightward, forward = _facing(ahead, player.x - x, player.y - y)
        spell.rightward.append(rightward)
        spell.forward.append(forward)
        spell.gaps.append(round(gap))
        spell.meant.append(_facing(ahead, *_velocity_meant(player, command)))


def _facing(ahead: Point, dx: float, dy: float) -> tuple[int, int]:
    """How much of a movement is to the right of a unit vector, and how much along it."""
    return round(dy * ahead[0] - dx * ahead[1]), round(dx * ahead[0] + dy * ahead[1])


def _velocity_meant(player: Body, command: Command) -> Point:
    if player.dash_wait > DASH_WAIT - DASH_TICKS:
        return player.dash_x, player.dash_y
    x, y = command.move_x, command.move_y
    scale = RUN_SPEED / max(sqrt(x * x + y * y), MOVE_MAX)
    return x * scale, y * scale
