"""What the enemy learns about itself: which tactics pay against this player, and what fools it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from arena.records.observation import Observation
from arena.terms import Con

RESULTS_KEPT = 24
FAIR_TRIAL = 6
FAILING = 0.25
"""A tactic is dropped when it pays no more often than this, over its last fair trial and more."""
REST = 15
"""Fights after which a dropped tactic gets another try, as the player may have changed."""
PRIOR_TRIES = 6

FOOLED_ENOUGH = 2
"""Fights in which one con must have worked before the enemy grows wary of it."""
LAPSES: tuple[Con, ...] = ("flank", "reverse_dodge", "hang_back")
"""The cons that are no more than doing the opposite of a habit."""
USUAL_LAPSES = 6
"""Once it has seen a habit broken this often, the next time is no surprise."""
MOST_WATCHED = 3
"""It watches for no more cons than this, so that a player always has some left."""
WARY_FOR = 8
"""Runs for which it stays wary of a con that is no longer tried."""


@dataclass(frozen=True)
class Trial:
    """The record of one stance or read."""

    tried: int = 0
    won: int = 0
    """By the enemy."""
    results: str = ""
    """Of the latest tries: "+" where it paid."""
    last_fight: int = 0

    def after(self, fight: int, won: bool, paid: bool) -> Trial:
        results = (self.results + ("+" if paid else "-"))[-RESULTS_KEPT:]
        return Trial(self.tried + 1, self.won + won, results, fight)

    def promise(self, prior: float = 0.5) -> float:
        """The chance that it pays next time."""
        return (self.results.count("+") + PRIOR_TRIES * prior) / (len(self.results) + PRIOR_TRIES)

    @property
    def latest(self) -> str:
        return self.results[-2 * FAIR_TRIAL :]

    def is_failing(self, fights: int) -> bool:
        latest = self.latest
        failing = len(latest) >= FAIR_TRIAL and latest.count("+") <= FAILING * len(latest)
        return failing and latest[-1] == "-" and fights - self.last_fight < REST


@dataclass(frozen=True)
class ConRecord:
    """The record of one con."""

    worked: int = 0
    """In how many fights."""
    learned_in: int | None = None
    """The run in which it worked once too often. It pays until that run is over."""
    last_run: int = 0

    def after(self, run: int, worked: bool) -> ConRecord:
        times = self.worked + worked
        return ConRecord(times, self.learned_in or (run if times >= FOOLED_ENOUGH else None), run)

    def wary(self, finished_runs: int) -> bool:
        learned = self.learned_in is not None and self.learned_in <= finished_runs
        return learned and finished_runs - self.last_run < WARY_FOR


def tactics_in(seen: Observation) -> Iterator[tuple[str, bool]]:
    """Each tactic that was played, and whether it paid: it won the fight, or its own exchange."""
    record = seen.record
    won = record.outcome != "won"
    if record.enemy_stance:
        yield record.enemy_stance, won
    for kind in dict.fromkeys(seen.notes("read", "confirmed", "misread")):
        taken, dealt = record.exchanges.get(kind, (0, 0))
        yield kind, won or taken > dealt
