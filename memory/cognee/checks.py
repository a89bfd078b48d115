"""Holding Cognee's advice against the level records. What they do not bear out steers nothing."""

from __future__ import annotations

from collections import Counter

from memory.habits.career import Career
from memory.habits.chronicle import Chronicle
from memory.habits.tactics import FAILING, WARY_FOR, ConRecord, Trial
from memory.services.notes import Notes
from memory.strategy.recollection import Recollection
from memory.telling.sealing import BLANK

FEWEST_SIGHTINGS = 2
UNPAID = "The records do not show that it has worked."
UNSEEN = "The records do not show the player there often enough."
UNFOOLED = "The records do not show that it has fooled the enemy lately."


def borne_out(
    recalled: Recollection, career: Career, chronicle: Chronicle, notes: Notes
) -> Recollection:
    def stands(field: str, value: str | None, holds: object, or_else: str) -> bool:
        if value and holds:
            notes.keep(field, value)
        elif value:
            notes.drop(field, value, or_else)
        return bool(value and holds)

    notes.keep("dossier", " ".join(recalled.dossier))
    lead, place = recalled.lead_with, recalled.search_first
    map_id = _map_of(place, chronicle)
    changed = stands("change", recalled.change, career.runs > 1, "One run can show no change.")
    paid = stands("lead_with", lead, _has_paid(lead, career), UNPAID)
    seen = stands("search_first", place and BLANK, map_id, UNSEEN)
    return Recollection(
        dossier=recalled.dossier,
        change=recalled.change if changed else "",
        lead_with=lead if paid else None,
        search_first=place if seen else None,
        search_map=map_id,
        wary_of=tuple(
            con
            for con in recalled.wary_of
            if stands("wary_of", con, _has_fooled(career.grudges.get(con), career), UNFOOLED)
        ),
    )


def _has_paid(tactic: str | None, career: Career) -> bool:
    trial = career.trials.get(tactic or "", Trial())
    paid = trial.results.count("+") > FAILING * len(trial.results)
    return paid and not career.has_dropped(tactic or "")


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
