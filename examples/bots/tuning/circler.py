"""Dashes in, and circles close."""

from hands import Hands, Legs


class Bot(Hands):
    def legs(self, gap: float) -> Legs:
        if gap > 190:
            return Legs(1, 0, dash=gap < 380)
        return Legs(1 if gap > 140 else 0, self.side)

    def bump(self) -> None:
        if self.every(8, 8):
            self.side = -self.side
