"""What the tuning bots share: late eyes, eight-way keys, a mouse and a way through each level.

A bot is a subclass of `Hands` with its own `legs`.
"""

from __future__ import annotations

import random
from collections import deque
from math import atan2, cos, dist, pi, sin, tau
from typing import NamedTuple

from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.terms import SIDES, Point
from arena.weapons import WEAPONS
from arena.world.command import DASH, FIRE, HEAL, MOVE_MAX, USE, Command, to_aim
from arena.world.views import Snapshot

REACTION = 8
EYE_LAG = 3
TURN = 0.3
TREMOR = 0.09
EIGHTH = pi / 4
NOISES = {"step", "shot", "charge", "dash", "heal", "reload", "ping"}


class Legs(NamedTuple):
    """A move, as the bot faces the enemy."""

    forward: float
    right: float
    dash: bool = False


class Hands:
    def __init__(self, map_id: str, level: int, seed: int) -> None:
        self.dice = random.Random(seed)
        self.arena, self.kind = MAPS[map_id], LEVELS[level].kind
        self.weapon = self.dice.choice(list(WEAPONS))
        self.lanes = self.dice.sample(SIDES, len(SIDES))
        self.stops = [self.arena.terminals[self.dice.choice(SIDES)]]
        self.seen: deque[Snapshot] = deque(maxlen=REACTION + 1)
        self.sign: Point | None = None
        self.heal_below = self.dice.randrange(20, 70)
        self.at: Point = self.arena.player_spawn
        self.aim, self.tremor = -pi / 2, 0.0
        self.side, self.until, self.tick = self.dice.choice((-1, 1)), 0, 0

    def legs(self, gap: float) -> Legs:
        """The trick: how it moves with the enemy that far off."""
        raise NotImplementedError

    def every(self, low: int, high: int) -> bool:
        """True once in so many ticks."""
        due = self.tick >= self.until
        if due:
            self.until = self.tick + self.dice.randint(low, high)
        return due

    def keep(self, gap: float, share: float) -> float:
        """Forward, back or neither, to stay near a share of the weapon's best range."""
        spare = gap - WEAPONS[self.weapon].best_range * share
        return 1 if spare > 60 else -1 if spare < -110 else 0

    def act(self, snapshot: Snapshot) -> Command:
        self.seen.append(snapshot)
        self.tick, self.at = snapshot["tick"], (snapshot["me"]["x"], snapshot["me"]["y"])
        noticed = self.seen[0]
        for event in noticed["events"]:
            if event["who"] == "enemy" and event["kind"] in NOISES:
                self.sign = self.arena.grid.nearest_floor(event["x"], event["y"])
        if noticed["alert"] == "down":
            self.sign = None
        if noticed["enemy"] and (enemy := self.seen[-min(EYE_LAG + 1, len(self.seen))]["enemy"]):
            before = noticed["enemy"]
            return self.fight((enemy["x"], enemy["y"]), (before["x"], before["y"]))
        return self.roam(snapshot)

    def fight(self, enemy: Point, earlier: Point) -> Command:
        weapon, gap = WEAPONS[self.weapon], dist(self.at, enemy)
        self.sign = enemy
        if self.tick % 8 == 0:
            self.tremor = self.dice.gauss(0, TREMOR)
        lead = (EYE_LAG + (gap / weapon.speed / 2 if weapon.speed else 0)) / (REACTION - EYE_LAG)
        mark = enemy[0] + (enemy[0] - earlier[0]) * lead, enemy[1] + (enemy[1] - earlier[1]) * lead
        on_target = self.turn_to(self.bearing(mark) + self.tremor)
        legs, ahead = self.legs(gap), self.bearing(enemy)
        buttons = (FIRE if on_target and gap < weapon.range else 0) | (DASH if legs.dash else 0)
        if not (legs.forward or legs.right):
            return Command(aim=to_aim(self.aim), buttons=buttons)
        way = ahead + atan2(legs.right, legs.forward)
        if self.arena.grid.blocked(self.at[0] + 30 * cos(way), self.at[1] + 30 * sin(way)):
            self.bump()
        return self.keys(way, buttons)

    def bump(self) -> None:
        """A wall is in the way."""

    def roam(self, snapshot: Snapshot) -> Command:
        me = snapshot["me"]
        if me["heal"] or (me["hp"] < self.heal_below and snapshot["kit"]["medkits"]):
            pressing = not me["heal"] and self.tick % 2
            return Command(aim=to_aim(self.aim), buttons=HEAL if pressing else 0)
        goal = self.goal(snapshot)
        if dist(self.at, goal) < 40:
            return Command(aim=to_aim(self.aim), buttons=USE if self.kind == "breach" else 0)
        dx, dy = self.arena.paths.heading(*self.at, goal)
        self.turn_to(self.bearing(self.sign) if self.sign else atan2(dy, dx))
        return self.keys(atan2(dy, dx), 0)

    def goal(self, snapshot: Snapshot) -> Point:
        arena = self.arena
        if self.kind == "extraction":
            return arena.core if snapshot["goal"]["core"] else arena.exits[self.lanes[0]]
        if self.kind == "breach":
            done = {one["lane"] for one in snapshot["goal"]["terminals"] if one["progress"] >= 100}
            return arena.terminals[next(lane for lane in self.lanes if lane not in done)]
        if self.sign and dist(self.at, self.sign) < 60:
            self.sign = None
        if dist(self.at, self.stops[-1]) < 90:
            self.stops.append(self.dice.choice([*arena.terminals.values(), *arena.exits.values()]))
        return self.sign or self.stops[-1]

    def bearing(self, point: Point) -> float:
        return atan2(point[1] - self.at[1], point[0] - self.at[0])

    def turn_to(self, angle: float) -> bool:
        off = (angle - self.aim + pi) % tau - pi
        self.aim += max(-TURN, min(TURN, off))
        return abs(off) < TURN

    def keys(self, way: float, buttons: int) -> Command:
        way = round(way / EIGHTH) * EIGHTH
        x, y = round(cos(way)) * MOVE_MAX, round(sin(way)) * MOVE_MAX
        return Command(x, y, to_aim(self.aim), buttons)
