"""A run's course: the order of its levels, their twists, and the perks offered between them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypedDict, TypeVar

from arena.dice import derive_seed
from arena.levels.definitions import LEVELS
from arena.perks import FIRST_PERKS, PERKS
from arena.rulebook import rules_of
from arena.rules import RULES_VERSION
from arena.twists import TWISTS

T = TypeVar("T")

OFFERED = 3
MOST_TWISTS = 2
"""So that one of the middle levels is always plain."""


class CourseTerms(TypedDict):
    """The fields of a `Setup` that a course decides, beside its level."""

    twist: str
    perks: tuple[str, ...]
    props: bool


@dataclass(frozen=True)
class Course:
    """The defaults are a plain run. A stage is a place in the run, from 1."""

    order: tuple[int, ...] = tuple(LEVELS)
    twists: dict[int, str] = field(default_factory=dict)
    """By stage."""
    seed: int | None = None
    """What its offers are drawn from. With none, it has no perks and no props."""
    shared: bool = False
    """Whether everyone gets the same offers, whatever they have earned or picked."""

    def level(self, stage: int) -> int:
        return self.order[stage - 1]

    def twist(self, stage: int) -> str:
        return self.twists.get(stage, "")

    def terms(self, stage: int, held: Sequence[str]) -> CourseTerms:
        return CourseTerms(twist=self.twist(stage), perks=tuple(held), props=self.seed is not None)

    def offer(
        self, stage: int, held: Collection[str] = (), pool: Collection[str] = FIRST_PERKS
    ) -> tuple[str, ...]:
        """The perks to pick from on first reaching a stage."""
        if self.seed is None or stage == 1:
            return ()
        if self.shared:
            # Dealt from one deck, so that no pick can have taken a later offer's perk.
            return tuple(_shuffled(PERKS, self.seed, "deck")[(stage - 2) * OFFERED :][:OFFERED])
        free = (name for name in pool if name not in held)
        return tuple(_shuffled(free, self.seed, "offer", stage)[:OFFERED])


PLAIN = Course()


def draw_course(seed: int, rules: int = RULES_VERSION) -> Course:
    if not rules_of(rules).varied_runs:
        return PLAIN
    first, *middle, last = LEVELS
    twisted = 1 + derive_seed(seed, "twisted") % MOST_TWISTS
    stages = _shuffled(range(2, len(LEVELS)), seed, "stages")[:twisted]
    twists = dict(zip(stages, _shuffled(TWISTS, seed, "twists"), strict=False))
    return Course((first, *_shuffled(middle, seed, "order"), last), twists, seed)


def _shuffled(items: Iterable[T], seed: int, *labels: object) -> list[T]:
    """Each item draws its own lot, so adding or removing one leaves the rest in their order."""
    return sorted(items, key=lambda item: derive_seed(seed, *labels, item))
