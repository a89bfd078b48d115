"""Lays a mine somewhere new and calls the enemy to it."""

from keyboard_player import (
    EIGHTH,
    EXTRACTION,
    HALF,
    QUARTER,
    STILL,
    KeyboardPlayer,
    Keys,
    Point,
    turn,
)

from arena.maps.grid import between, centre_of
from arena.rules import BLAST_RADIUS, THROW_RANGE, TILE, seconds
from arena.world.command import DECOY, FIRE, MINE
from arena.world.views import Snapshot

WAIT = seconds(12)
CALL_EVERY = seconds(2.5)
SAFE = BLAST_RADIUS + TILE


class Bot(KeyboardPlayer):
    mouse_error = 0.08
    throws_grenade = False

    def prepare(self) -> None:
        self.site: Point | None = None
        self.mine: Point | None = None
        self.post = self.here
        self.call_at = self.give_up_at = self.rethink_at = 0
        self.side = self.rng.choice((-1, 1))

    def roam(self, snapshot: Snapshot) -> Keys:
        self._check_mine(snapshot)
        # The core beeps, so on that level the carrier is the bait.
        if self.level == EXTRACTION and not snapshot["kit"]["carrying"]:
            return super().roam(snapshot)
        if snapshot["kit"]["grenades"]:
            self.site = self.site or self._pick_site()
            if between(self.here, self.site) > TILE / 2:
                return self.walk_to(self.site)
            self._lay()
            return STILL
        if self.mine is None or self.tick > self.give_up_at:
            return super().roam(snapshot)
        keys = self.walk_to(self.post)
        self.point_at = self.mine
        if keys != STILL:
            self.call_at = self.tick + self.roughly(6)
        elif self.tick >= self.call_at:
            self.call_at = self.tick + self.roughly(CALL_EVERY)
            self.reach = min(round(between(self.here, self.mine)), THROW_RANGE)
            self.buttons |= DECOY if snapshot["kit"]["decoys"] else FIRE
        return keys

    def fight(self, snapshot: Snapshot) -> Keys:
        self._check_mine(snapshot)
        if snapshot["kit"]["grenades"]:
            self._lay()
        if self.mine and between(self.here, self.mine) < SAFE:
            return self.press_clear(self.bearing(self.enemy) + HALF, self.side)
        if self.gap > self.gun.range:
            return self.walk_to(self.enemy)
        return self._shuffle()

    def _shuffle(self) -> Keys:
        """Dodge to no beat, and lean towards the side that puts the mine in the enemy's way."""
        bearing = self.bearing(self.enemy)
        if self.tick >= self.rethink_at:
            self.rethink_at = self.tick + self.rng.randint(6, 30)
            self.side = self.rng.choice((-1, 1))
            if self.mine and abs(off_line := turn(bearing, self.bearing(self.mine))) > 0.3:
                self.side = 1 if off_line > 0 else -1
        closing = self.mine is None and self.gap > self.gun.best_range
        return self.press_clear(bearing + self.side * (EIGHTH if closing else QUARTER), -self.side)

    def _lay(self) -> None:
        if not self.tapping:
            return
        self.buttons |= MINE
        self.mine, self.give_up_at = self.here, self.tick + self.roughly(WAIT)
        posts = [
            point
            for point in map(centre_of, self.grid.floor_around(*self.here, SAFE + TILE))
            if SAFE < between(point, self.here) < SAFE + TILE
            and self.grid.walkable(*self.here, *point)
        ]
        threat = self.lead or self.enemy
        self.post = max(posts, key=lambda point: between(point, threat), default=self.here)

    def _check_mine(self, snapshot: Snapshot) -> None:
        """Forget the mine once it has been heard to burst."""
        for event in snapshot["events"]:
            if (event["kind"], event["who"], event.get("note")) == ("blast", "player", "mine"):
                self.mine = None

    def _pick_site(self) -> Point:
        landmarks = self.map.exits if self.level == EXTRACTION else self.map.terminals
        way = self.map.paths.route(self.here, landmarks[self.lane])
        x, y = self.rng.choice(way[len(way) // 2 :])
        spot = x + self.rng.randint(-2, 2) * TILE, y + self.rng.randint(-2, 2) * TILE
        return spot if self.grid.walkable(x, y, *spot) else (x, y)
