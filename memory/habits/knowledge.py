"""All that is folded from a player's runs."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from memory.habits.career import Career
from memory.habits.chronicle import Chronicle
from memory.habits.profile import Profile, profile_of
from memory.observing import ObservedRun


@dataclass(frozen=True)
class Knowledge:
    career: Career = field(default_factory=Career)
    """What the enemy plans from."""
    chronicle: Chronicle = field(default_factory=Chronicle)
    """What it talks about."""

    @cached_property
    def profile(self) -> Profile:
        return profile_of(self.career)

    def with_run(self, run: ObservedRun, run_id: int, at: datetime | None = None) -> Knowledge:
        return Knowledge(self.career.with_run(run), self.chronicle.with_run(run, run_id, at))
