"""All that the enemy has learned about a player, in words. None of it gives away its next pick."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from memory.habits.tally import Tally
from memory.text.evidence import ReadStatus

Verdict = Literal["trying", "works", "dropped"]


@dataclass(frozen=True)
class Belief:
    """The theory that has best predicted one of the player's choices."""

    subject: str
    title: str
    text: str
    evidence: str
    right: int
    total: int


@dataclass(frozen=True)
class Hunch:
    """A habit that it is close to being sure of."""

    kind: str
    title: str
    evidence: str
    certainty: float
    """From 0 to 1. At 1 the habit becomes a read."""


@dataclass(frozen=True)
class Tactic:
    """How a stance or a read has fared against this player."""

    name: str
    title: str
    tried: int
    won: int
    """By the enemy."""
    verdict: Verdict
    evidence: str


@dataclass(frozen=True)
class Insight:
    span: str = ""
    """What its counts cover, unless one says otherwise: "in all 7 runs"."""
    tally: Tally = field(default_factory=Tally)
    tally_by_run: dict[int, Tally] = field(default_factory=dict)
    """The latest runs by number, oldest first."""
    beliefs: tuple[Belief, ...] = ()
    reads: tuple[ReadStatus, ...] = ()
    """Every read that it holds, then those that the last run broke."""
    capacity: int = 0
    """How many reads it can carry into one level."""
    hunches: tuple[Hunch, ...] = ()
    tactics: tuple[Tactic, ...] = ()
    cons: tuple[str, ...] = ()
    """A sentence for each con that it no longer falls for."""
