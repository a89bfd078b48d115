"""Dashes in, and circles close, always the same way round."""

from math import dist

from keyboard_player import RIGHT, Heading, KeyboardPlayer, Point, bearing

from arena.world.command import DASH

RADIUS = 130


class Bot(KeyboardPlayer):
    wobble = 0.04

    def footwork(self, enemy: Point) -> Heading:
        gap, towards = dist(self.here, enemy), bearing(self.here, enemy)
        if gap < 1.7 * RADIUS:
            return self.clear_way(towards + RIGHT * min(max(2 - gap / RADIUS, 0.5), 1.4))
        if not self.has_room(towards, gap - RADIUS):
            return self.walk_to(enemy)
        # A finger is seldom on the key in the very tick that the dash comes back.
        if self.dice.random() < 0.4:
            self.buttons |= DASH
        return towards
