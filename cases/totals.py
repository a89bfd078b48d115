"""A whole case in numbers."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from cases.models import Case
from memory.habits.tally import PickTally


@dataclass(frozen=True)
class CaseTotals:
    runs: int
    wins: int
    showdowns: int
    lives: int
    """Those left at the end of the last run."""
    picks: PickTally
    reads_right: int
    reads_wrong: int
    kills: int
    deaths: int
    cons: Counter[str]


def totals_of(case: Case) -> CaseTotals:
    entries = list(case.counted)
    runs = [summary for entry in entries if (summary := entry.summary)]
    return CaseTotals(
        runs=len(entries),
        wins=sum(run.won for run in runs),
        showdowns=sum(entry.showdown for entry in entries),
        lives=runs[-1].lives if runs else 0,
        picks=sum((run.picks for run in runs), PickTally()),
        reads_right=sum(run.reads_right for run in runs),
        reads_wrong=sum(run.reads_wrong for run in runs),
        kills=sum(run.kills for run in runs),
        deaths=sum(run.deaths for run in runs),
        cons=sum((Counter(run.cons) for run in runs), Counter()),
    )
