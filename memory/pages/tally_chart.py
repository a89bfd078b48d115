"""The tally of weapon picks as a chart: a column for each run, a block for each fight."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from memory.habits.tally import PickTally


@dataclass(frozen=True)
class Column:
    run: int
    tally: PickTally
    height: int
    """In blocks. Every column of a chart has that of the tallest."""

    @property
    def blocks(self) -> list[tuple[int, str]]:
        """The top edge of each block, and who won that pick. The enemy's are at the foot."""
        tally = self.tally
        winners = ["enemy"] * tally.right + ["even"] * tally.even + ["player"] * tally.wrong
        return [(self.height - number, winner) for number, winner in enumerate(winners, 1)]


def columns(tallies: Mapping[int, PickTally]) -> list[Column]:
    height = max((tally.total for tally in tallies.values()), default=0)
    return [Column(run, tally, height) for run, tally in tallies.items()] if height else []
