"""Reading back a player's stored runs, and what was folded from them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from django.db.models import QuerySet

from arena.records.level_record import LevelRecord
from arena.records.observation import was_fought
from arena.storage import salvage
from memory.habits.career import Career
from memory.habits.chronicle import Chronicle
from memory.habits.knowledge import Knowledge
from memory.models import Memory, RememberedRun, StoredTrace
from memory.observing import observe_run
from memory.telling.evidence import ReadStatus
from memory.telling.trace import Trace

T = TypeVar("T")

RUNS_AT_ONCE = 12
RUNS_SCANNED = 100

played_records: Callable[[int], list[LevelRecord]] | None = None
"""Gives the records of a run by its id. The game sets it, since memory may not import the game."""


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
        known = known.with_run(observe_run(records_of(run)), run.run_id)
        yield run, known


def latest_runs(memory: Memory, most: int) -> dict[int, Sequence[LevelRecord]]:
    """By number, oldest first."""
    runs = memory.runs.filter(number__gt=memory.run_count - most, number__lte=memory.run_count)
    return {run.number: records_of(run) for run in runs.order_by("number")}


def latest_fought(runs: QuerySet[RememberedRun], most: int) -> list[list[LevelRecord]]:
    """The records of the latest of one player's runs that hold a fight, oldest first."""
    scanned = map(records_of, runs.order_by("-number")[:RUNS_SCANNED].iterator(chunk_size=most))
    return list(islice((run for run in scanned if any(map(was_fought, run))), most))[::-1]


def records_of(run: RememberedRun) -> list[LevelRecord]:
    if run.stored_records is None:
        assert played_records, "The game is not installed."
        return played_records(run.run_id)
    return _each_salvaged(LevelRecord, run.stored_records, run)


def reads_after(run: RememberedRun) -> list[ReadStatus]:
    return _each_salvaged(ReadStatus, run.stored_reads, run)


def trace_of(memory: Memory) -> Trace:
    row = StoredTrace.objects.filter(memory=memory).first()
    return (salvage(Trace, row.stored, row) if row else None) or Trace()


def _each_salvaged(kind: type[T], stored: object, run: RememberedRun) -> list[T]:
    items = stored if isinstance(stored, list) else [stored]
    return [value for item in items if (value := salvage(kind, item, run))]
