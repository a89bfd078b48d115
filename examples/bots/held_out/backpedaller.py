"""Backs away while firing."""

from keyboard_player import HALF, KeyboardPlayer, Keys

from arena.world.views import Snapshot

TOO_FAR = 1.4
"""The multiple of its weapon's best range at which it stops giving ground."""
SLANT = 0.6
"""How far from straight back it retreats, in radians."""


class Bot(KeyboardPlayer):
    mouse_error = 0.02

    def prepare(self) -> None:
        self.side = self.rng.choice((-1, 1))
        self.backing = False
        self.rethink_at = 0

    def fight(self, snapshot: Snapshot) -> Keys:
        limit = TOO_FAR * self.gun.best_range
        if self.tick >= self.rethink_at:
            self.backing = self.in_sight and self.gap < limit
            self.rethink_at = self.tick + self.roughly(12 if self.backing else 4)
            if self.rng.random() < 0.35:
                self.side = -self.side
        if not self.backing:
            return self.walk_to(self.enemy)
        away = self.bearing(self.enemy) + HALF
        return self.press_clear(away + self.side * SLANT, -self.side, most=3)
