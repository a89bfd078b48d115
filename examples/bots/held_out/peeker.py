"""Pops out of cover to fire and ducks back."""

from keyboard_player import COMPASS, EIGHTH, QUARTER, KeyboardPlayer, Keys, Point

from arena.maps.grid import between, cell_at, centre_of
from arena.rules import TILE, seconds
from arena.world.command import FIRE
from arena.world.views import Snapshot

OUT = 24
HIDDEN = 18
WIND_UP = 6
"""How long before it steps out that it starts to charge a railgun."""
SEARCH = 4
"""How many tiles away it looks for cover."""
NEARBY = sorted(
    ((x * TILE, y * TILE) for x in range(-SEARCH, SEARCH + 1) for y in range(-SEARCH, SEARCH + 1)),
    key=lambda offset: between((0, 0), offset),
)


class Bot(KeyboardPlayer):
    mouse_error = 0.02
    patience = seconds(2)

    def prepare(self) -> None:
        self.corner: tuple[Point, Point] | None = None
        """Where it hides, and where it fires from."""
        self.out = True
        self.side = self.rng.choice((-1, 1))
        self.change_at = self.rethink_at = 0

    def fight(self, snapshot: Snapshot) -> Keys:
        if self.tick >= self.rethink_at:
            self.rethink_at = self.tick + self.roughly(10)
            if not (self.corner and self._serves(*self.corner)):
                self.corner = self._find_corner()
        if self.corner is None:
            return self._skirt()
        cover, firing_spot = self.corner
        me = snapshot["me"]
        busy = me["charge"] > 3 if self.out else me["reload"] or me["heal"]
        if self.tick >= self.change_at and not busy:
            self.out = not self.out
            self.change_at = self.tick + self.roughly(OUT if self.out else HIDDEN)
        exposed = self.grid.clear(*self.here, *self.enemy)
        self.may_fire = exposed
        if self.gun.charge and not self.out and self.change_at - self.tick < WIND_UP:
            self.buttons |= FIRE
        return self.walk_to(firing_spot if self.out else cover)

    def _skirt(self) -> Keys:
        """With no cover that will do, work round the enemy until some turns up."""
        if not self.in_sight or self.gap > self.gun.range:
            return self.walk_to(self.enemy)
        angle = EIGHTH if self.gap > self.gun.best_range else QUARTER
        bearing = self.bearing(self.enemy)
        if not self.has_room(bearing + self.side * angle):
            self.side = -self.side
        return self.press_clear(bearing + self.side * angle, -self.side)

    def _serves(self, cover: Point, firing_spot: Point) -> bool:
        return (
            between(self.here, cover) < (SEARCH + 1) * TILE
            and not self.grid.clear(*cover, *self.enemy)
            and self.grid.sees(*firing_spot, *self.enemy, 1.5 * self.gun.best_range)
        )

    def _find_corner(self) -> tuple[Point, Point] | None:
        x, y = centre_of(cell_at(*self.here))
        for dx, dy in NEARBY:
            cover = x + dx, y + dy
            if self.grid.blocked(*cover) or self.grid.clear(*cover, *self.enemy):
                continue
            for across, down in COMPASS:
                spot = cover[0] + across * TILE, cover[1] + down * TILE
                if self.grid.walkable(*cover, *spot) and self._serves(cover, spot):
                    return cover, spot
        return None
