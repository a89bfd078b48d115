"""Swaps left and right to a beat."""

from keyboard_player import EIGHTH, QUARTER, KeyboardPlayer, Keys

from arena.world.views import Snapshot

BEAT = 14


class Bot(KeyboardPlayer):
    mouse_error = 0.18

    def prepare(self) -> None:
        self.side = self.rng.choice((-1, 1))
        self.swap_at = 0

    def fight(self, snapshot: Snapshot) -> Keys:
        if self.tick >= self.swap_at:
            self.side, self.swap_at = -self.side, self.tick + self.roughly(BEAT)
        if self.gap > self.gun.range:
            return self.walk_to(self.enemy)
        angle = QUARTER
        if self.gap > 1.25 * self.gun.best_range:
            angle -= EIGHTH
        elif self.gap < 0.5 * self.gun.best_range:
            angle += EIGHTH
        return self.press_clear(self.bearing(self.enemy) + self.side * angle, -self.side, most=1)
