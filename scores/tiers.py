"""Tiers: the scores that were made against an equally hard enemy, and so compare fairly."""

from __future__ import annotations

from dataclasses import dataclass

from arena.rules import RULES_VERSION
from arena.terms import DIFFICULTIES


@dataclass(frozen=True)
class Tier:
    difficulty: str
    rules_version: int = RULES_VERSION

    @property
    def id(self) -> str:
        return f"{self.difficulty}-{self.rules_version}"

    @property
    def label(self) -> str:
        name = self.difficulty.capitalize()
        if self.rules_version == RULES_VERSION:
            return name
        return "Old rules" if self == FIRST else f"{name}, rules {self.rules_version}"


FIRST = Tier("normal", 1)
"""The first rules had one difficulty."""

TIERS = {
    tier.id: tier
    for tier in (
        *(Tier(name, rules) for rules in range(RULES_VERSION, 1, -1) for name in DIFFICULTIES),
        FIRST,
    )
}
"""Today's first."""
