"""Moves in short steps and stops to shoot."""

from keyboard_player import EIGHTH, QUARTER, STILL, KeyboardPlayer, Keys

from arena.world.views import Snapshot

STEP = 11
STOP = 7


class Bot(KeyboardPlayer):
    mouse_error = 0.02

    def prepare(self) -> None:
        self.side = self.rng.choice((-1, 1))
        self.step = STILL
        self.change_at = 0

    def fight(self, snapshot: Snapshot) -> Keys:
        if self.gap > self.gun.range:
            return self.walk_to(self.enemy)
        if self.tick >= self.change_at:
            me = snapshot["me"]
            can_shoot = not me["reload"] and me["cooldown"] < STOP
            self.step = STILL if can_shoot and self.step != STILL else self._next_step()
            self.change_at = self.tick + self.roughly(STOP if self.step == STILL else STEP)
        self.may_fire = self.step == STILL
        return self.step

    def _next_step(self) -> Keys:
        angle = QUARTER
        if self.gap > 1.2 * self.gun.best_range:
            angle -= EIGHTH
        elif self.gap < 0.6 * self.gun.best_range:
            angle += EIGHTH
        bearing = self.bearing(self.enemy)
        if self.rng.random() < 0.4 or not self.has_room(bearing + self.side * angle):
            self.side = -self.side
        return self.press_clear(bearing + self.side * angle, -self.side)
