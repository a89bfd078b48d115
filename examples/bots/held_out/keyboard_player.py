"""What the held-out bots share: late eyes, a hand on a mouse, four keys and a level to finish.

A bot adds `footwork`, which says where it goes while it fights.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from math import atan2, cos, dist, pi, remainder, sin, tau
from random import Random
from typing import ClassVar

from arena.maps import MAPS
from arena.rules import BLAST_RADIUS, BODY_RADIUS, EXIT_RADIUS, RUN_SPEED, USE_RANGE, seconds
from arena.weapons import WEAPONS
from arena.world.command import FIRE, HEAL, MOVE_MAX, RELOAD, USE, Command, to_aim
from arena.world.views import Snapshot

Point = tuple[float, float]
Heading = float | None
"""Radians, clockwise from east. None is standing still."""

LEFT, RIGHT, BACK = -pi / 2, pi / 2, pi
"""Added to the bearing of the enemy."""

REACTION = 8
FASTEST_TURN = 0.35
EIGHTH = tau / 8
SHORTEST_PRESS = 3
BREACH = 2
NOISES = {"step", "dash", "shot", "charge", "reload", "heal", "ping"}


def bearing(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def ahead(start: Point, angle: float, length: float) -> Point:
    return start[0] + cos(angle) * length, start[1] + sin(angle) * length


class Eyes:
    """The enemy as it was a reaction ago, and a guess at how it is moving."""

    def __init__(self) -> None:
        self._pictures: deque[Snapshot] = deque(maxlen=REACTION + 1)
        self._velocity = 0.0, 0.0
        self.enemy: Point | None = None
        self.trace: Point | None = None
        """Where it was last seen or heard."""
        self.unseen_for = seconds(60)

    @property
    def picture(self) -> Snapshot:
        return self._pictures[0]

    def look(self, snapshot: Snapshot) -> None:
        self._pictures.append(snapshot)
        seen, before = self.picture["enemy"], self.enemy
        for event in self.picture["events"]:
            if event["who"] == "enemy" and event["kind"] in NOISES:
                self.trace = event["x"], event["y"]
        if seen is None:
            self.enemy, self._velocity = None, (0.0, 0.0)
            self.unseen_for += 1
        else:
            self.enemy = self.trace = seen["x"], seen["y"]
            self.unseen_for = 0
            if before and not seen["dash"]:
                dx, dy = self._velocity
                self._velocity = (dx + seen["x"] - before[0]) / 2, (dy + seen["y"] - before[1]) / 2
        if self.picture["goal"]["enemy_down"]:
            self.enemy = self.trace = None

    def expect(self, enemy: Point, ticks: float) -> Point:
        return enemy[0] + self._velocity[0] * ticks, enemy[1] + self._velocity[1] * ticks


class Mouse:
    """It closes on its mark at a limited rate, and drifts about it."""

    def __init__(self, dice: Random, wobble: float) -> None:
        self._dice, self._wobble, self._drift = dice, wobble, 0.0
        self.angle = -pi / 2

    def turn_to(self, angle: float) -> None:
        self._drift = 0.8 * self._drift + 0.6 * self._dice.gauss(0, self._wobble)
        turn = 0.8 * remainder(angle + self._drift - self.angle, tau)
        self.angle += max(-FASTEST_TURN, min(turn, FASTEST_TURN))

    def is_near(self, angle: float) -> bool:
        return abs(remainder(angle - self.angle, tau)) < 0.25


class Keys:
    """Eight ways to go, and no finger that can change its mind every tick."""

    def __init__(self) -> None:
        self._way: int | None = None
        self._held = SHORTEST_PRESS

    def press(self, heading: Heading) -> tuple[int, int]:
        way = None if heading is None else round(heading / EIGHTH) % 8
        self._held += 1
        if way != self._way and self._held >= SHORTEST_PRESS:
            self._way, self._held = way, 0
        if self._way is None:
            return 0, 0
        angle = self._way * EIGHTH
        return round(cos(angle)) * MOVE_MAX, round(sin(angle)) * MOVE_MAX


class KeyboardPlayer(ABC):
    wobble: ClassVar[float]
    """Its general skill: the standard error of its aim, in radians."""

    def __init__(self, map_id: str, level: int, seed: int) -> None:
        self.dice = dice = Random(seed)
        self.map, self.level = MAPS[map_id], level
        self.weapon = dice.choice(list(WEAPONS))
        self.gun = WEAPONS[self.weapon]
        self.eyes, self.mouse, self._keys = Eyes(), Mouse(dice, self.wobble), Keys()
        self.here: Point = self.map.player_spawn
        self.buttons = self.reach = 0
        self.patrol: Point = dice.choice(list(self.map.terminals.values()))
        self._terminals = dice.sample(list(self.map.terminals), len(self.map.terminals))
        self._exit = dice.choice(list(self.map.exits.values()))
        self._change_whims()

    @abstractmethod
    def footwork(self, enemy: Point) -> Heading:
        """Where to go in this tick of a fight. It may add to `buttons`."""

    def act(self, snapshot: Snapshot) -> Command:
        self.now, self.tick = snapshot, snapshot["tick"]
        self.here, self.buttons = (snapshot["me"]["x"], snapshot["me"]["y"]), 0
        self.eyes.look(snapshot)
        enemy = self.opponent()
        heading = self.footwork(enemy) if enemy else self.errand()
        if danger := self._danger():
            heading = self.clear_way(bearing(danger, self.here))
        self._aim_and_fire(heading)
        self._look_after_itself()
        return Command(
            *self._keys.press(heading), to_aim(self.mouse.angle), self.buttons, self.reach
        )

    def opponent(self) -> Point | None:
        """Where the enemy is, if this is a fight. A glimpse of wall does not end one."""
        return self.eyes.trace if self.eyes.unseen_for < seconds(0.3) else None

    def errand(self) -> Heading:
        """Where to go between fights."""
        if self.now["me"]["heal"]:
            return None
        if self.now["goal"]["core"]:
            return self.walk_to(self.map.core)
        if self.now["kit"]["carrying"]:
            return self.walk_to(self._exit, EXIT_RADIUS / 2)
        return self._hack() if self.level == BREACH else self._hunt()

    def walk_to(self, point: Point, near: float = 15) -> Heading:
        goal = self.map.grid.nearest_floor(*point)
        dx, dy = self.map.paths.heading(*self.here, goal)
        if dist(self.here, goal) <= near or not (dx or dy):
            return None
        return self.clear_way(atan2(dy, dx), room=BODY_RADIUS + RUN_SPEED)

    def clear_way(self, heading: float, room: float = 40) -> float:
        """Of the eight ways, the nearest to a heading that no wall blocks."""
        ways = sorted(
            (way * EIGHTH for way in range(8)), key=lambda way: abs(remainder(way - heading, tau))
        )
        return next((way for way in ways if self.has_room(way, room)), heading)

    def has_room(self, heading: float, room: float = 40) -> bool:
        return self.map.grid.walkable(*self.here, *ahead(self.here, heading, room))

    def sidestep(self, enemy: Point, side: float) -> float:
        """Across the line of fire, leaning in or out towards its weapon's best range."""
        gap = dist(self.here, enemy) / self.gun.best_range
        lean = 0.5 if gap > 1.25 else 1.5 if gap < 0.6 else 1.0
        return bearing(self.here, enemy) + side * lean

    def out_of_range(self, enemy: Point) -> bool:
        return dist(self.here, enemy) > 0.9 * self.gun.range

    def after(self, duration: float) -> int:
        """The tick at which a hand would reckon that so many seconds had passed."""
        return self.tick + round(seconds(duration) * self.dice.gauss(1, 0.1))

    def _hack(self) -> Heading:
        done = {one["lane"] for one in self.now["goal"]["terminals"] if one["progress"] >= 100}
        terminal = self.map.terminals[next(lane for lane in self._terminals if lane not in done)]
        if dist(self.here, terminal) < USE_RANGE:
            self.buttons |= USE
        return self.walk_to(terminal, USE_RANGE / 2)

    def _hunt(self) -> Heading:
        if self.eyes.trace:
            if (heading := self.walk_to(self.eyes.trace, 50)) is not None:
                return heading
            self.eyes.trace = None
        if dist(self.here, self.patrol) < 80:
            place = self.dice.choice(self.map.places)
            self.patrol = self.map.grid.nearest_floor(place.x, place.y)
        return self.walk_to(self.patrol)

    def _danger(self) -> Point | None:
        for device in self.eyes.picture["devices"]:
            spot = device["x"], device["y"]
            feared = device["kind"] != "decoy" and device["who"] == "enemy"
            if feared and dist(self.here, spot) < BLAST_RADIUS:
                return spot
        return None

    def _aim_and_fire(self, heading: Heading) -> None:
        enemy = self.eyes.enemy
        if enemy is None:
            watched = bearing(self.here, self.eyes.trace) if self.eyes.trace else heading
            self.mouse.turn_to(self.mouse.angle if watched is None else watched)
            return
        gap = dist(self.here, enemy)
        flight = gap / self.gun.speed if self.gun.speed else 0
        # People lead a target by less than they should.
        mark = bearing(self.here, self.eyes.expect(enemy, 0.8 * (REACTION + flight)))
        self.mouse.turn_to(mark)
        if gap < self.gun.range and self.mouse.is_near(mark) and not self.now["me"]["heal"]:
            self.buttons |= FIRE

    def _look_after_itself(self) -> None:
        me = self.now["me"]
        if self.eyes.unseen_for < self._patience or me["heal"] or me["reload"] or me["charge"]:
            return
        if me["hp"] < self._heal_below and self.now["kit"]["medkits"]:
            self.buttons |= HEAL
            self._change_whims()
        elif me["ammo"] < self._reload_below:
            self.buttons |= RELOAD
            self._change_whims()

    def _change_whims(self) -> None:
        """Drawn again after each use, so that healing and reloading follow no pattern."""
        self._heal_below = self.dice.uniform(30, 85)
        self._reload_below = self.dice.uniform(0, self.gun.magazine)
        self._patience = seconds(self.dice.uniform(0.2, 1.5))
