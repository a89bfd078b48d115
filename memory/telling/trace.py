"""The trace: what each step took, kept and dropped, between the last run and the next plan.

Nothing sealed is ever put in one, so it can be shown, printed and downloaded as it is.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from memory.habits.guessing import Subject
from memory.strategy.pipeline import RULES
from memory.telling.trust import Trust
from memory.telling.wording import author_name

StrategyNode = Literal["remember", "recall", "propose", "rehearse", "choose"]
"""The strategy graph's nodes, after the one that feeds it."""
COGNEE = "Cognee"


@dataclass(frozen=True)
class Ruling:
    """One thing that a step kept or dropped."""

    field: str
    value: str
    kept: bool
    why: str = ""


@dataclass(frozen=True)
class Step:
    """What the rules, or one service, did at one node."""

    node: StrategyNode
    by: str
    seconds: float
    gist: str
    """One sentence on what came of it."""
    rulings: tuple[Ruling, ...] = ()
    instructions: str = ""
    question: str = ""
    answer: str = ""
    failed: bool = False

    @property
    def author(self) -> str:
        return author_name(self.by)

    @property
    def time(self) -> str:
        if self.seconds >= 1:
            return f"{self.seconds:.1f} s"
        return f"{self.seconds * 1000:.{0 if self.seconds >= 0.01 else 2}f} ms"

    @property
    def kept(self) -> tuple[Ruling, ...]:
        return tuple(ruling for ruling in self.rulings if ruling.kept)

    @property
    def dropped(self) -> tuple[Ruling, ...]:
        return tuple(ruling for ruling in self.rulings if not ruling.kept)


@dataclass(frozen=True)
class Trace:
    steps: tuple[Step, ...] = ()
    trust: dict[Subject, Trust] = field(default_factory=dict)

    def with_step(self, step: Step) -> Trace:
        """A node keeps the rules' latest step and a service's, so a trace cannot grow."""
        place = step.node, step.by == RULES
        others = (one for one in self.steps if (one.node, one.by == RULES) != place)
        return replace(self, steps=(*others, step))
