"""Dashes in and circles close."""

from keyboard_player import QUARTER, KeyboardPlayer, Keys

from arena.rules import DASH_SPEED, DASH_TICKS
from arena.world.command import DASH
from arena.world.views import Snapshot

RADIUS = 125
DASH_LENGTH = DASH_SPEED * DASH_TICKS
DASH_FROM = 400
USUALLY_CLOCKWISE = 0.8


class Bot(KeyboardPlayer):
    mouse_error = 0.12

    def prepare(self) -> None:
        self.side = -1
        self.dash_at = self.turn_at = self.circled_at = 0

    def fight(self, snapshot: Snapshot) -> Keys:
        if self.tick - self.circled_at > self.patience:
            self.side = -1 if self.rng.random() < USUALLY_CLOCKWISE else 1
        bearing = self.bearing(self.enemy)
        if self.gap > RADIUS + DASH_LENGTH / 2 or not self.in_sight:
            return self._close_in(snapshot, bearing)
        self.circled_at = self.tick
        inward = max(-0.7, min(0.7, (self.gap - RADIUS) / 80))
        angle = QUARTER - inward
        if self.tick >= self.turn_at and not self.has_room(bearing + self.side * angle):
            self.side, self.turn_at = -self.side, self.tick + self.roughly(18)
        return self.press_clear(bearing + self.side * angle, -self.side)

    def _close_in(self, snapshot: Snapshot, bearing: float) -> Keys:
        lined_up = self.in_sight and self.gap < DASH_FROM and self.has_room(bearing, DASH_LENGTH)
        if snapshot["me"]["dash_wait"] or not lined_up:
            self.dash_at = self.tick + self.roughly(3)
        elif self.tick >= self.dash_at:
            self.buttons |= DASH
        return self.walk_to(self.enemy)
