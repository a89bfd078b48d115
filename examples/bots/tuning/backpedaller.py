"""Backs away while it fires."""

from hands import Hands, Legs


class Bot(Hands):
    def legs(self, gap: float) -> Legs:
        reach = 240 if self.weapon == "shotgun" else 440
        if self.every(20, 60):
            self.side = self.dice.choice((-1, 0, 0, 1))
        return Legs(-1 if gap < reach else 1 if gap > reach + 50 else 0, self.side)
