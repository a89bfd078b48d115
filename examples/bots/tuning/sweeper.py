"""Runs a long way to the right, then jinks to the left."""

from hands import Hands, Legs


class Bot(Hands):
    def legs(self, gap: float) -> Legs:
        if self.every(*((6, 9) if self.side > 0 else (24, 32))):
            self.side = -self.side
        return Legs(self.keep(gap, 0.9), self.side)
