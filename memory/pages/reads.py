"""Which reads a page shows at once, and which it keeps folded."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from memory.telling.briefing import Briefing
from memory.telling.evidence import ReadStatus

IN_VIEW = 3


@dataclass(frozen=True)
class Reads:
    first: list[ReadStatus]
    rest: list[ReadStatus]


def before_a_run(briefing: Briefing) -> Reads:
    """First the best of those in its plan, one of a kind, for the map that was last played."""
    moments = briefing.chronicle.moments
    maps = (None, moments[-1].map_id if moments else None)
    carried = [one for one in briefing.reads if one.status != "broken" and one.read.map_id in maps]
    best: dict[str, ReadStatus] = {}
    for one in carried:
        if one.read.kind not in best or one.read.map_id:
            best[one.read.kind] = one
    every = list(dict.fromkeys((*best.values(), *briefing.reads, *briefing.insight.reads)))
    shown = min(len(best), IN_VIEW) or 1
    return Reads(every[:shown], every[shown:])


def after_a_run(statuses: Sequence[ReadStatus]) -> Reads:
    """First what the run changed."""
    first = [one for one in statuses if one.status != "confirmed"][:IN_VIEW]
    return Reads(first, [one for one in statuses if one not in first])
