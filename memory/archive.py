"""Reading back a player's stored runs, and what was folded from them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from arena.records.level_record import LevelRecord
from arena.storage import salvage
from memory.habits.career import Career
from memory.habits.chronicle import Chronicle
from memory.habits.knowledge import Knowledge
from memory.models import Memory, RememberedRun
from memory.observing import observe_run

RUNS_AT_ONCE = 12


def knowledge_of(memory: Memory) -> Knowledge:
    """As it was stored, so that old runs cost nothing. A part that is lost is folded again."""
    career = salvage(Career, memory.stored_career, memory)
    chronicle = salvage(Chronicle, memory.stored_chronicle, memory)
    if career and career.finished_runs != memory.run_count:
        career = None
    if chronicle and chronicle.runs != memory.run_count:
        chronicle = None
    refolded = Knowledge()
    if not (career and chronicle):
        for _, known in refold(memory):
            refolded = known
    return Knowledge(career or refolded.career, chronicle or refolded.chronicle)


def refold(memory: Memory) -> Iterator[tuple[RememberedRun, Knowledge]]:
    """Each run from the first, with what was known once it had ended."""
    known, runs = Knowledge(), memory.runs.filter(number__lte=memory.run_count)
    for run in runs.order_by("number").iterator(chunk_size=RUNS_AT_ONCE):
        known = known.with_run(observe_run(run.records), run.run_id)
        yield run, known


def latest_runs(memory: Memory, most: int) -> dict[int, Sequence[LevelRecord]]:
    """By number, oldest first."""
    runs = memory.runs.filter(number__gt=memory.run_count - most, number__lte=memory.run_count)
    return {run.number: run.records for run in runs.order_by("number")}
