"""Seeded randomness whose whole state is one number.

`random.Random` would put 625 numbers per stream in every save, and promises the same draws across
Python versions for only some of its methods.
"""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

# The state is taken modulo 2 ** 48, and then scaled by it. Both ways avoid a long division.
_MASK = 2**48 - 1
_STEP = 2.0**-48


def derive_seed(seed: int, *labels: object) -> int:
    """An independent seed for each set of labels; it fits any database's and JSON's integers."""
    text = "/".join(str(part) for part in (seed, *labels))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=6).digest(), "big")


@dataclass(slots=True)
class Dice:
    """The drand48 generator."""

    state: int

    def random(self) -> float:
        self.state = (self.state * 0x5DEECE66D + 11) & _MASK
        return self.state * _STEP

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def ticks(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return low + int((high - low + 1) * self.random())

    def pick(self, options: Sequence[T]) -> T:
        return options[int(len(options) * self.random())]
