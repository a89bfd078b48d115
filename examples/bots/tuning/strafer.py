"""Swaps left and right to a beat."""

from hands import Hands, Legs


class Bot(Hands):
    def legs(self, gap: float) -> Legs:
        if self.every(12, 15):
            self.side = -self.side
        return Legs(self.keep(gap, 1), self.side)
