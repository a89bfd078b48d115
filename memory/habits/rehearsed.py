"""What rehearsing against the player's shadow has shown, lesson by lesson."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from math import sqrt
from typing import Literal

from arena.technique import LESSONS

Proposer = Literal["rules", "cognee", "model"]

SPREAD = 40
"""The standard deviation of one scene's result, in health."""
SURE = 1.5
"""In standard errors. A lesson holds up once it is this far above its bar."""
STILL_SURE = 0.75
"""One that has held up stays until it falls below this, so that luck does not toss it about."""
HOPELESS = -1.5
FAIR_TRY = 20
"""The weight of about a hundred scenes. Nothing is judged on less."""
FIRST_LESSON = 4
"""The run after which a lesson can first hold up. A shadow of fewer runs is so rough that what
works on it works as well on another player."""
FADE = 0.88
"""What is left of the evidence at each new rehearsal, since the shadow changes."""
MOST_LESSONS = 3


@dataclass(frozen=True)
class Tryout:
    """How much more health the enemy had left with one lesson than without."""

    by: Proposer
    """Whose idea it was."""
    weight: float = 0.0
    total: float = 0.0
    """Of the gains, each times its weight."""
    held_since: int | None = None
    """The run after which it began to hold up."""

    @property
    def gain(self) -> float:
        return self.total / self.weight if self.weight else 0.0

    def sureness(self, lesson: str) -> float:
        """That it gains something, and more against this shadow than against just anyone."""
        return (self.gain - max(LESSONS[lesson].par, 0)) * sqrt(self.weight) / SPREAD


@dataclass(frozen=True)
class Rehearsed:
    run: int = 0
    """The one after which it last rehearsed."""
    scenes: int = 0
    """Against this player's shadow, in all."""
    tryouts: dict[str, Tryout] = field(default_factory=dict)
    """By lesson."""

    @property
    def held_up(self) -> tuple[str, ...]:
        """The surest first."""
        return tuple(name for name in self._ranked() if self.tryouts[name].held_since is not None)

    @property
    def promising(self) -> tuple[str, ...]:
        """Those that it is only too early for, the surest first."""
        early = self.run < FIRST_LESSON
        return tuple(name for name in self._ranked() if early and self._is_sure(name, SURE))

    def is_hopeless(self, lesson: str) -> bool:
        tryout = self.tryouts.get(lesson)
        return bool(tryout and tryout.weight >= FAIR_TRY and tryout.sureness(lesson) < HOPELESS)

    def begun_after(self, run: int) -> Rehearsed:
        fade = FADE ** max(run - self.run, 0)
        tryouts = {
            name: replace(tryout, weight=tryout.weight * fade, total=tryout.total * fade)
            for name, tryout in self.tryouts.items()
        }
        return replace(self, run=run, tryouts=tryouts)

    def with_gain(self, lesson: str, by: Proposer, gain: float, weight: float) -> Rehearsed:
        tryout = self.tryouts.get(lesson, Tryout(by))
        tryout = replace(tryout, weight=tryout.weight + weight, total=tryout.total + gain * weight)
        return replace(self, tryouts=self.tryouts | {lesson: tryout})

    def judged(self, before: Rehearsed) -> Rehearsed:
        """With a verdict on each lesson. `before` is how things stood before this rehearsal."""
        held: dict[str, str] = {}
        for name in self._ranked() if self.run >= FIRST_LESSON else ():
            needed = STILL_SURE if name in before.held_up else SURE
            if self._is_sure(name, needed) and len(held) < MOST_LESSONS:
                held.setdefault(LESSONS[name].setting, name)

        def since(name: str) -> int | None:
            earlier = before.tryouts[name].held_since if name in before.tryouts else None
            return (earlier or self.run) if name in held.values() else None

        tryouts = {
            name: replace(tryout, held_since=since(name)) for name, tryout in self.tryouts.items()
        }
        return replace(self, tryouts=tryouts)

    def _is_sure(self, lesson: str, needed: float) -> bool:
        tryout = self.tryouts[lesson]
        return tryout.weight >= FAIR_TRY and tryout.sureness(lesson) >= needed

    def _ranked(self) -> list[str]:
        known = (name for name in self.tryouts if name in LESSONS)
        return sorted(known, key=lambda name: -self.tryouts[name].sureness(name))
