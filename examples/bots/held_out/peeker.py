"""Swings out from the nearest wall to fire a burst, ducks back, and comes out the same way."""

from keyboard_player import EIGHTH, RIGHT, Heading, KeyboardPlayer, Point, ahead, bearing

from arena.rules import seconds

BURST = 1.2
DUCK = 0.7
COVER_DISTANCES = (45, 90, 140, 200)


class Bot(KeyboardPlayer):
    wobble = 0.04
    _cover: Point | None = None
    _way_out: Heading = None
    _out_at = _duck_at = _last_fought = -seconds(60)

    def opponent(self) -> Point | None:
        """Losing sight of the enemy is part of its fight."""
        return self.eyes.trace if self.eyes.unseen_for < seconds(1.2) else None

    def footwork(self, enemy: Point) -> Heading:
        fresh, self._last_fought = self.tick > self._last_fought + 1, self.tick
        if fresh or self.out_of_range(enemy):
            self._cover, self._way_out, self._duck_at = None, None, self.after(BURST / 2)
            return self.walk_to(enemy)
        if self.tick >= self._duck_at and not self.now["me"]["charge"]:
            self._cover = self._cover_from(enemy)
            self._way_out = self._cover and bearing(self._cover, self.here)
            self._out_at = self.after(DUCK)
            self._duck_at = self._out_at + seconds(BURST)
        if self._cover and self.tick < self._out_at:
            return self.walk_to(self._cover)
        if self._way_out is None:
            # Caught in the open, it runs across the line of fire until it finds a wall.
            return self.clear_way(self.sidestep(enemy, RIGHT))
        swinging = self.tick < self._out_at + seconds(0.7 * BURST)
        return self._way_out if swinging else None

    def _cover_from(self, enemy: Point) -> Point | None:
        for length in COVER_DISTANCES:
            for heading in (way * EIGHTH for way in range(8)):
                spot = ahead(self.here, heading, length)
                if self.has_room(heading, length) and not self.map.grid.clear(*spot, *enemy):
                    return spot
        return None
