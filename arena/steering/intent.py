"""What a computer-driven fighter wants this tick, and the command that it comes to."""

from __future__ import annotations

from math import atan2, pi, sqrt, tau

from arena.maps import ArenaMap
from arena.maps.grid import distance
from arena.terms import Point
from arena.world.command import DECOY, FIRE, GRENADE, MOVE_MAX, Command, to_aim, to_radians

TURN_RATE = 0.22
ON_TARGET = 0.08
FEELER = 34


class Intent:
    __slots__ = ("_aim", "_arena", "_buttons", "_face", "_held", "_move", "_reach", "x", "y")

    def __init__(self, arena: ArenaMap, x: float, y: float, aim: int, held: int) -> None:
        self._arena = arena
        self.x, self.y = x, y
        self._aim, self._held = aim, held
        self._move = (0.0, 0.0)
        self._face: float | None = None
        self._buttons = self._reach = 0

    def gap(self, point: Point) -> float:
        return distance(self.x, self.y, point[0], point[1])

    def bearing(self, point: Point) -> float:
        return atan2(point[1] - self.y, point[0] - self.x)

    def go(self, goal: Point) -> None:
        """Follow the shortest path to a point on the floor."""
        self._move = self._arena.paths.heading(self.x, self.y, goal)

    def circle(self, target: Point, inward: float, rightward: float) -> bool:
        """Move relative to a target, and say whether the sideways part has room."""
        length = self.gap(target) or 1.0
        fx, fy = (target[0] - self.x) / length, (target[1] - self.y) / length
        blocked = self._arena.grid.blocked
        side = FEELER if rightward > 0 else -FEELER
        room = not rightward or not blocked(self.x - fy * side, self.y + fx * side)
        dx, dy = (-fy * rightward, fx * rightward) if room else (0.0, 0.0)
        if inward > 0:
            fx, fy = self._arena.paths.heading(self.x, self.y, target)
        dx, dy = dx + fx * inward, dy + fy * inward
        scale = max(sqrt(dx * dx + dy * dy), 1.0)
        self._move = dx / scale, dy / scale
        return room

    def face(self, angle: float) -> None:
        self._face = angle

    def watch(self, point: Point) -> None:
        self._face = self.bearing(point)

    def hold(self, button: int) -> None:
        self._buttons |= button

    def tap(self, button: int) -> None:
        """Press afresh, letting go first if the button is down."""
        self._buttons |= button & ~self._held

    def throw(self, button: int, target: Point) -> None:
        self.watch(target)
        self._reach = round(self.gap(target))
        self.tap(button)

    def command(self) -> Command:
        """The aim turns at a limited rate, and nothing is fired or thrown until it is round."""
        dx, dy = self._move
        angle = to_radians(self._aim)
        wanted = self._face if self._face is not None else atan2(dy, dx) if dx or dy else angle
        off = (wanted - angle + pi) % tau - pi
        turn = TURN_RATE if off > TURN_RATE else -TURN_RATE if off < -TURN_RATE else off
        buttons = self._buttons
        if abs(off - turn) > ON_TARGET:
            buttons &= ~(FIRE | GRENADE | DECOY)
        return Command(
            round(dx * MOVE_MAX), round(dy * MOVE_MAX), to_aim(angle + turn), buttons, self._reach
        )
