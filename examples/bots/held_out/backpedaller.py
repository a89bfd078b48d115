"""Backs away while firing, and slides off whatever it backs into."""

from keyboard_player import BACK, Heading, KeyboardPlayer, Point, bearing

STRIDE = 0.45


class Bot(KeyboardPlayer):
    wobble = 0.04
    _way: Heading = None
    _rethink_at = 0

    def footwork(self, enemy: Point) -> Heading:
        if self.tick >= self._rethink_at or self._way is None or not self.has_room(self._way):
            away = self.clear_way(bearing(self.here, enemy) + BACK, room=70)
            self._way = self.walk_to(enemy) if self.out_of_range(enemy) else away
            self._rethink_at = self.after(STRIDE)
        return self._way
