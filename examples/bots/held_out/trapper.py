"""Lays a mine somewhere new, calls the enemy to it with a decoy, and fights from behind it.

With no mine to hide behind it stands its ground, and flinches to its right when it is hit.
"""

from math import dist

from keyboard_player import RIGHT, Heading, KeyboardPlayer, Point, ahead, bearing

from arena.maps.grid import centre_of
from arena.rules import BLAST_RADIUS
from arena.world.command import DECOY, MINE

STAND_OFF = BLAST_RADIUS + 60
AMBUSH = 12
FLINCH = 0.7


class Bot(KeyboardPlayer):
    wobble = 0.015

    def __init__(self, map_id: str, level: int, seed: int) -> None:
        super().__init__(map_id, level, seed)
        spawn, paths = self.map.player_spawn, self.map.paths
        floor = map(centre_of, self.map.grid.floor)
        self._site = self.dice.choice([p for p in floor if 250 < paths.walk(p, spawn) < 750])
        self._give_up_at = self._flinch_until = 0

    def errand(self) -> Heading:
        kit = self.now["kit"]
        if kit["grenades"]:
            if (heading := self.walk_to(self._site, 30)) is None:
                self.buttons |= MINE | DECOY
                self._give_up_at = self.after(AMBUSH)
            return heading
        if (mine := self._mine()) and self.tick < self._give_up_at:
            return self._get_behind(mine, self.eyes.trace or self.map.enemy_spawn)
        return super().errand()

    def footwork(self, enemy: Point) -> Heading:
        events = self.eyes.picture["events"]
        if any(event["kind"] == "hit" and event["who"] == "player" for event in events):
            self._flinch_until = self.after(FLINCH)
        if self.tick < self._flinch_until:
            return self.clear_way(self.sidestep(enemy, RIGHT))
        if (mine := self._mine()) and dist(self.here, mine) < 2 * STAND_OFF:
            return self._get_behind(mine, enemy)
        return self.walk_to(enemy) if self.out_of_range(enemy) else None

    def _mine(self) -> Point | None:
        mines = (d for d in self.now["devices"] if (d["kind"], d["who"]) == ("mine", "player"))
        return next(((mine["x"], mine["y"]) for mine in mines), None)

    def _get_behind(self, mine: Point, enemy: Point) -> Heading:
        return self.walk_to(ahead(mine, bearing(enemy, mine), STAND_OFF), 30)
