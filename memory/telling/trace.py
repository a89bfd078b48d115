"""The trace: what each step took, kept and dropped, between the last run and the next plan.

Nothing sealed is ever put in one, so it can be shown, printed and downloaded as it is.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from memory.strategy.pipeline import RULES

Node = Literal["remember", "recall", "propose", "rehearse", "choose"]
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

    node: Node
    by: str
    seconds: float
    gist: str
    """One sentence on what came of it."""
    rulings: tuple[Ruling, ...] = ()
    instructions: str = ""
    question: str = ""
    answer: str = ""
    failed: bool = False


@dataclass(frozen=True)
class Trust:
    """How its trust in each kind of theory has moved, over the latest choices of one subject."""

    made: int = 0
    """How many such choices the player has made in all."""
    shares: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By what the theories say: their percentage after each choice, oldest first."""


@dataclass(frozen=True)
class Trace:
    steps: tuple[Step, ...] = ()
    trust: dict[str, Trust] = field(default_factory=dict)
    """By subject."""

    def with_step(self, step: Step) -> Trace:
        """A node keeps the rules' latest step and a service's, so a trace cannot grow."""
        place = step.node, step.by == RULES
        others = (one for one in self.steps if (one.node, one.by == RULES) != place)
        return replace(self, steps=(*others, step))
