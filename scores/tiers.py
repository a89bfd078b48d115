"""Tiers: the scores that were made against an equally hard enemy, and so compare fairly."""

from __future__ import annotations

from dataclasses import dataclass

from arena.rulebook import RULEBOOK
from arena.rules import RULES_VERSION
from arena.terms import DIFFICULTIES

TODAY = RULEBOOK[RULES_VERSION].ranked_with


@dataclass(frozen=True)
class Tier:
    difficulty: str
    rules_version: int = TODAY
    """The oldest of the versions that are ranked together."""

    @property
    def id(self) -> str:
        return f"{self.difficulty}-{self.rules_version}"

    @property
    def label(self) -> str:
        name = self.difficulty.capitalize()
        if self.rules_version == TODAY:
            return name
        return "Old rules" if self == FIRST else f"{name}, rules {self.rules_version}"


FIRST = Tier("normal", 1)
"""The first rules had one difficulty."""

_SINCE = {rules.ranked_with for rules in RULEBOOK.values()} - {FIRST.rules_version}
_LATER = [Tier(name, rules) for rules in sorted(_SINCE, reverse=True) for name in DIFFICULTIES]
TIERS = {tier.id: tier for tier in (*_LATER, FIRST)}
"""Today's first."""
