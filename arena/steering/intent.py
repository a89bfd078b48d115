"""What a computer-driven fighter wants this tick, and the command that it comes to."""

from __future__ import annotations

from math import atan2, copysign, pi, sqrt, tau

from arena.maps import ArenaMap
from arena.terms import Point
from arena.world.command import AIM_STEP, DECOY, FIRE, GRENADE, Command, steer

TURN_RATE = 0.22
ON_TARGET = 0.08
FEELER = 34.0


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
        # `distance`, written out because this is asked several times in every tick.
        dx, dy = point[0] - self.x, point[1] - self.y
        return sqrt(dx * dx + dy * dy)

    def bearing(self, point: Point) -> float:
        return atan2(point[1] - self.y, point[0] - self.x)

    def go(self, goal: Point) -> None:
        """Follow the shortest path to a point on the floor."""
        self._move = self._arena.paths.heading(self.x, self.y, goal)

    def circle(self, target: Point, inward: float, rightward: float) -> bool:
        """Move relative to a target, and say whether the sideways part has room."""
        if not (inward or rightward):
            self._move = 0.0, 0.0
            return True
        x, y, length = self.x, self.y, self.gap(target) or 1.0
        fx, fy = (target[0] - x) / length, (target[1] - y) / length
        side = FEELER if rightward > 0.0 else -FEELER
        room = not rightward or not self._arena.grid.blocked(x - fy * side, y + fx * side)
        dx, dy = (-fy * rightward, fx * rightward) if room else (0.0, 0.0)
        if inward > 0.0:
            fx, fy = self._arena.paths.heading(x, y, target)
        dx, dy = dx + fx * inward, dy + fy * inward
        pace = sqrt(dx * dx + dy * dy)
        self._move = (dx / pace, dy / pace) if pace > 1.0 else (dx, dy)
        return room

    def run(self, target: Point, inward: float, rightward: float) -> None:
        """Move relative to a target, whatever is in the way."""
        length = self.gap(target) or 1.0
        fx, fy = (target[0] - self.x) / length, (target[1] - self.y) / length
        dx, dy = fx * inward - fy * rightward, fy * inward + fx * rightward
        scale = max(sqrt(dx * dx + dy * dy), 1.0)
        self._move = dx / scale, dy / scale

    def face(self, angle: float) -> None:
        self._face = angle

    def watch(self, point: Point) -> None:
        self._face = self.bearing(point)

    def hold(self, button: int) -> None:
        self._buttons |= button

    def release(self, button: int) -> None:
        self._buttons &= ~button

    def stop(self) -> None:
        self._move = 0.0, 0.0

    def tap(self, button: int) -> None:
        """Press afresh, letting go first if the button is down."""
        self._buttons |= button & ~self._held

    def throw(self, button: int, target: Point) -> None:
        self.watch(target)
        self._reach = round(self.gap(target))
        self.tap(button)

    def command(self) -> Command:
        """The aim turns at a limited rate, and nothing is fired or thrown until it is round."""
        (dx, dy), wanted, buttons = self._move, self._face, self._buttons
        angle = self._aim * AIM_STEP
        if wanted is None:
            wanted = atan2(dy, dx) if dx or dy else angle
        turn = off = (wanted - angle + pi) % tau - pi
        if abs(off) > TURN_RATE:
            turn = copysign(TURN_RATE, off)
            if abs(off - turn) > ON_TARGET:
                buttons &= ~(FIRE | GRENADE | DECOY)
        return steer(dx, dy, angle + turn, buttons, self._reach)
