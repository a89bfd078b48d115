"""Counting what became of a service's answers."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from memory.jobs.call_limits import PAUSE_SECONDS
from memory.services.faults import Fault, ServiceError
from memory.services.notes import Notes

T = TypeVar("T")

OUTCOMES = ("kept", "kept_in_part", "dropped", "failed", "not_asked")
PATIENCE = 10
"""After this many unusable answers in a row, a service is asked no more."""
LONGEST_PAUSE = 120
CAUSES_SHOWN = 5


@dataclass
class Answers:
    outcomes: Counter[str] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    """How many answers were dropped or lost, in whole or in part, for each cause."""
    _unusable_in_a_row: int = 0

    @property
    def given_up(self) -> bool:
        return self._unusable_in_a_row >= PATIENCE

    def one_try(self, call: Callable[[], T], notes: Notes) -> T | None:
        """The checked answer, or None if there is none to use."""
        if self.given_up:
            self.outcomes["not_asked"] += 1
            return None
        try:
            answer = call()
        except ServiceError as error:
            self._unusable_in_a_row += 1
            self.outcomes["dropped" if error.fault == Fault.NONSENSE else "failed"] += 1
            self.causes[str(error)] += 1
            if error.fault == Fault.BUSY:
                time.sleep(min(error.retry_after or PAUSE_SECONDS[Fault.BUSY], LONGEST_PAUSE))
            return None
        self._unusable_in_a_row = 0
        dropped = {f"{one.field}: {one.why}" for one in notes.rulings if not one.kept}
        self.outcomes["kept_in_part" if dropped else "kept"] += 1
        self.causes.update(sorted(dropped))
        return answer

    def counts(self) -> dict[str, int]:
        return {outcome: self.outcomes[outcome] for outcome in OUTCOMES}

    def account(self, title: str) -> Iterator[str]:
        if not self.outcomes:
            return
        told = (
            f"{n} {name.replace('_', ' ')}"
            for name, n in self.counts().items()
            if n or name != "not_asked"
        )
        yield f"{title}: {', '.join(told)}."
        for cause, times in self.causes.most_common(CAUSES_SHOWN):
            yield f"{times:>6}  {cause}"
