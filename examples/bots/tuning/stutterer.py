"""Runs sideways, plants its feet, and runs on."""

from hands import Hands, Legs


class Bot(Hands):
    planted = False

    def legs(self, gap: float) -> Legs:
        if self.every(10, 14):
            self.planted = not self.planted
        return Legs(0, 0) if self.planted else Legs(self.keep(gap, 1), self.side)

    def bump(self) -> None:
        self.side, self.planted = -self.side, True
