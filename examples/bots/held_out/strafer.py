"""Swaps left and right to a beat."""

from keyboard_player import LEFT, Heading, KeyboardPlayer, Point

BEAT = 0.5


class Bot(KeyboardPlayer):
    wobble = 0.26
    _side = LEFT
    _swap_at = 0

    def footwork(self, enemy: Point) -> Heading:
        if self.tick >= self._swap_at:
            self._side, self._swap_at = -self._side, self.after(BEAT)
        return self.sidestep(enemy, self._side)
