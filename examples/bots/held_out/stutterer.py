"""Runs a few steps to its left, stops dead to steady its aim, and runs on."""

from keyboard_player import LEFT, Heading, KeyboardPlayer, Point

RUN = 0.55
STAND = 0.3


class Bot(KeyboardPlayer):
    wobble = 0.125
    _running = False
    _side = LEFT
    _change_at = 0

    def footwork(self, enemy: Point) -> Heading:
        if self.tick >= self._change_at:
            self._running = not self._running
            self._change_at = self.after(RUN if self._running else STAND)
            self._side = LEFT if self.has_room(self.sidestep(enemy, LEFT), 60) else -LEFT
        return self.sidestep(enemy, self._side) if self._running else None
