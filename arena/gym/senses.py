"""From a snapshot to an observation. Nothing here is given the level itself.

Directions are relative to the agent's facing, so that what it learns in one place holds in all.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import atan2, cos, hypot, inf, sin, tau
from struct import Struct
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from arena.gym.bearings import SECTORS, Bearings, room_in
from arena.levels.definitions import LEVELS, PHASE_SHIELD
from arena.maps.grid import cell_at
from arena.rules import (
    DASH_SPEED,
    DASH_TICKS,
    DASH_WAIT,
    HEAL_TICKS,
    MAX_HP,
    MEDKITS,
    TIME_LIMIT,
    USE_RANGE,
    WORLD_HEIGHT,
    WORLD_WIDTH,
    seconds,
)
from arena.terms import WEAPON_NAMES, Alert, Point
from arena.weapons import WEAPONS
from arena.world.command import AIM_STEP, NORTH
from arena.world.views import EnemyView, Snapshot

Features = NDArray[np.float32]

ALERTS = get_args(Alert)
ENEMY = (
    *("in_sight", "distance", "speed_ahead", "speed_right", "aim_ahead", "aim_right"),
    *("hp", "shield", "charge", "reload", "heal", "dash", *WEAPON_NAMES),
)
MARKER = ("near", "ahead", "right")
FEATURES = (
    *("x", "y", "facing_x", "facing_y", "time"),
    *("hp", "ammo", "cooldown", "charge", "reload", "heal", "dash_wait"),
    *("medkits", "grenades", "decoys", "carrying", *WEAPON_NAMES),
    *(f"level_{number}" for number in LEVELS),
    *("goal_ahead", "goal_right", "goal_walk", "goal_reached", "goal_done"),
    *(f"room_{turn}" for turn in range(0, 360, 45)),
    *(f"alert_{alert}" for alert in ALERTS),
    *(f"enemy_{name}" for name in ENEMY),
    "lead_fresh",
    *(f"{thing}_{name}" for thing in ("lead", "bullet", "device", "laser") for name in MARKER),
)
"""The name of each number in an observation. All lie between -1 and 1."""

NEAR, FAR = 150.0, 600.0
LONG_WALK = 2500.0
LONG_WAIT = seconds(2)
"""No weapon's timer is longer."""
STALE = seconds(10)
NO_ENEMY, NOTHING = (0.0,) * len(ENEMY), (0.0,) * len(MARKER)
FLAGS = {
    choice: tuple(float(choice == other) for other in choices)
    for choices in (WEAPON_NAMES, ALERTS, tuple(LEVELS))
    for choice in choices
}
# Quicker than handing NumPy a list.
_pack = Struct(f"{len(FEATURES)}f").pack


class AgentSenses:
    """One attempt's. The attributes are as of the last observation."""

    def __init__(self, map_id: str, level: int) -> None:
        self.bearings = Bearings(map_id, level)
        self.facing = NORTH * AIM_STEP
        """In radians: at the enemy while it is in sight, and otherwise along the way."""
        self.way: Point = (0.0, 0.0)
        """A unit vector along the shortest walk to the goal, or zero there."""
        self.range = FAR
        """To the enemy, while it is in sight."""
        self.done = 0.0
        self._level, self._room = FLAGS[level], room_in(self.bearings.arena.grid)
        self._last: tuple[EnemyView | None, int] = None, 0

    def observe(self, seen: Snapshot) -> Features:
        me, kit, enemy, tick = seen["me"], seen["kit"], seen["enemy"], seen["tick"]
        x, y, bearings = me["x"], me["y"], self.bearings
        if enemy:
            bearings.follow((enemy["x"], enemy["y"]), tick)
        else:
            bearings.listen(seen)
        cell = cell_at(x, y)
        goal, walk, self.done = bearings.goal(seen, cell)
        self.way = way_x, way_y = bearings.arena.paths.heading(x, y, goal)
        if enemy:
            self.facing = atan2(enemy["y"] - y, enemy["x"] - x)
        elif way_x or way_y:
            self.facing = atan2(way_y, way_x)
        self.range = hypot(enemy["x"] - x, enemy["y"] - y) if enemy else FAR
        fx, fy = cos(self.facing), sin(self.facing)
        pose, lead, laser = (x, y, fx, fy), bearings.lead, seen["laser"]
        numbers = _pack(
            x / WORLD_WIDTH,
            y / WORLD_HEIGHT,
            fx,
            fy,
            tick / TIME_LIMIT,
            me["hp"] / MAX_HP,
            me["ammo"] / WEAPONS[kit["weapon"]].magazine,
            me["cooldown"] / LONG_WAIT,
            me["charge"] / LONG_WAIT,
            me["reload"] / LONG_WAIT,
            me["heal"] / HEAL_TICKS,
            me["dash_wait"] / DASH_WAIT,
            kit["medkits"] / (MEDKITS + 1),  # A terminal gives one more.
            kit["grenades"] > 0,
            kit["decoys"] > 0,
            kit["carrying"],
            *FLAGS[kit["weapon"]],
            *self._level,
            way_x * fx + way_y * fy,
            way_y * fx - way_x * fy,
            min(walk / LONG_WALK, 1.0),
            hypot(goal[0] - x, goal[1] - y) <= USE_RANGE,
            self.done,
            *self._room[cell][round(self.facing * SECTORS / tau) % SECTORS],
            *FLAGS[seen["alert"]],
            *(self._enemy(enemy, tick, fx, fy) if enemy else NO_ENEMY),
            max(1 - (tick - bearings.lead_tick) / STALE, 0.0) if lead else 0.0,
            *(_nearest((lead,), pose) if lead else NOTHING),
            *(_nearest(_bullets(seen), pose) if seen["bullets"] else NOTHING),
            *(_nearest(_devices(seen), pose) if seen["devices"] else NOTHING),
            *(_nearest((laser[:2], laser[2:]), pose) if laser else NOTHING),
        )
        self._last = enemy, tick
        return np.frombuffer(bytearray(numbers), np.float32)

    def _enemy(self, enemy: EnemyView, tick: int, fx: float, fy: float) -> tuple[float, ...]:
        before, then = self._last
        dx, dy = (enemy["x"] - before["x"], enemy["y"] - before["y"]) if before else (0, 0)
        # As a share of a dash, which rounding could take it past.
        most = max(DASH_SPEED * (tick - then), hypot(dx, dy), 1.0)
        aim = enemy["aim"] * AIM_STEP - self.facing
        return (
            1.0,
            min(self.range / FAR, 1.0),
            (dx * fx + dy * fy) / most,
            (dy * fx - dx * fy) / most,
            cos(aim),
            sin(aim),
            enemy["hp"] / MAX_HP,
            enemy["shield"] / PHASE_SHIELD,
            enemy["charge"] / LONG_WAIT,
            enemy["reload"] / LONG_WAIT,
            enemy["heal"] / HEAL_TICKS,
            enemy["dash"] / DASH_TICKS,
            *FLAGS[enemy["weapon"]],
        )


def _bullets(seen: Snapshot) -> list[Point]:
    return [(x, y) for _, x, y, _, hostile in seen["bullets"] if hostile]


def _devices(seen: Snapshot) -> list[Point]:
    """The enemy's, and those that hurt whoever set them off."""
    return [
        (one["x"], one["y"])
        for one in seen["devices"]
        if one["who"] == "enemy" or one["kind"] in ("grenade", "barrel")
    ]


def _nearest(points: Sequence[Point], pose: tuple[float, ...]) -> tuple[float, ...]:
    """A marker. Its nearness is 1 on the spot and a half at `NEAR`."""
    x, y, fx, fy = pose
    marker, least = NOTHING, inf
    for point in points:
        dx, dy = point[0] - x, point[1] - y
        if (far := hypot(dx, dy) or 1.0) < least:
            least = far
            marker = NEAR / (NEAR + far), (dx * fx + dy * fy) / far, (dy * fx - dx * fy) / far
    return marker
