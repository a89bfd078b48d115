"""Lays a mine on its way, steps back, and calls the enemy to it with gunfire."""

from math import dist

from hands import Hands, Legs

from arena.terms import Point
from arena.world.command import FIRE, MINE, Command, to_aim
from arena.world.views import Snapshot

PATIENCE = 300


class Bot(Hands):
    mine: Point | None = None
    laid_at = 0

    def legs(self, gap: float) -> Legs:
        if self.every(8, 40):
            self.side = self.dice.choice((-1, 1))
        return Legs(min(self.keep(gap, 1.1), gap > 280), self.side)

    def roam(self, snapshot: Snapshot) -> Command:
        if snapshot["kit"]["grenades"] and self.tick > 60 and self.dice.random() < 0.05:
            self.mine, self.laid_at = self.at, self.tick
            return Command(aim=to_aim(self.aim), buttons=MINE)
        armed = any(one["who"] == "player" for one in snapshot["devices"])
        if not (armed and self.mine and self.tick - self.laid_at < PATIENCE):
            return super().roam(snapshot)
        self.turn_to(self.bearing(self.sign or self.mine))
        if dist(self.at, self.mine) < 190 and self.tick - self.laid_at < 45:
            dx, dy = self.arena.paths.heading(*self.at, self.arena.player_spawn)
            return self.keys(self.bearing((self.at[0] + dx, self.at[1] + dy)), 0)
        return Command(aim=to_aim(self.aim), buttons=FIRE if self.tick % 60 == 0 else 0)
