"""Holding Cognee's advice against the level records. What they do not bear out steers nothing."""

from __future__ import annotations

from collections import Counter

from memory.habits.career import Career
from memory.habits.chronicle import Chronicle
from memory.habits.tactics import FAILING, WARY_FOR, ConRecord, Trial
from memory.strategy.recollection import Recollection

FEWEST_SIGHTINGS = 2


def borne_out(recalled: Recollection, career: Career, chronicle: Chronicle) -> Recollection:
    map_id = _map_of(recalled.search_first, chronicle)
    return Recollection(
        dossier=recalled.dossier,
        change=recalled.change if career.runs > 1 else "",
        lead_with=recalled.lead_with if _has_paid(recalled.lead_with, career) else None,
        search_first=recalled.search_first if map_id else None,
        search_map=map_id,
        wary_of=tuple(
            con for con in recalled.wary_of if _has_fooled(career.grudges.get(con), career)
        ),
    )


def _has_paid(tactic: str | None, career: Career) -> bool:
    trial = career.trials.get(tactic or "", Trial())
    paid = trial.results.count("+") > FAILING * len(trial.results)
    return paid and not trial.dropped(career.fights)


def _has_fooled(grudge: ConRecord | None, career: Career) -> bool:
    return grudge is not None and grudge.worked > 0 and career.runs - grudge.last_run < WARY_FOR


def _map_of(place: str | None, chronicle: Chronicle) -> str | None:
    """The map on which the player has most often waited, killed or died at that place."""
    sightings: Counter[str] = Counter()
    for counts in (chronicle.waits_at, chronicle.kills_at, chronicle.deaths_at):
        for map_id, places in counts.items():
            sightings[map_id] += places.get(place, 0) if place else 0
    best = sightings.most_common(1)
    return best[0][0] if best and best[0][1] >= FEWEST_SIGHTINGS else None
