"""The store that needs no service: it derives dossier and graph from the level records."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from django.utils import timezone

from arena.storage import dump
from memory.habits.career import Career, Run
from memory.habits.chronicle import Chronicle, chronicle_after
from memory.habits.profile import WINDOW, Profile, profile_of
from memory.habits.recollection import Recollection
from memory.models import Memory, RememberedRun, salvaged
from memory.stores import Progress, Store
from memory.telling.dossier import write_dossier
from memory.telling.graph import Graph
from memory.telling.graph_drawing import RUNS_DRAWN, draw_graph
from memory.telling.insight import Insight, describe


class EmbeddedStore(Store):
    """It keeps a running career and chronicle, so that old runs cost nothing."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory

    @cached_property
    def career(self) -> Career:
        career = salvaged(Career, self.memory.stored_career, self.memory)
        if career and career.finished_runs == self.memory.run_count:
            return career
        career = Career()
        for run in self._all_runs():
            career = career.with_run(run.records)
        return career

    @cached_property
    def chronicle(self) -> Chronicle:
        chronicle = salvaged(Chronicle, self.memory.stored_chronicle, self.memory)
        if chronicle and chronicle.runs == self.memory.run_count:
            return chronicle
        chronicle = Chronicle()
        for run in self._all_runs():
            chronicle = chronicle_after(chronicle, run.run_id, run.records)
        return chronicle

    @cached_property
    def profile(self) -> Profile:
        return profile_of(self.career)

    @cached_property
    def insight(self) -> Insight:
        return describe(self.profile)

    @property
    def runs(self) -> list[Run]:
        return list(self.latest(WINDOW).values())

    def latest(self, most: int) -> dict[int, Run]:
        """The latest runs by number, oldest first."""
        last = self.memory.run_count
        runs = self.memory.runs.filter(number__gt=last - most, number__lte=last)
        return {run.number: run.records for run in runs.order_by("number")}

    def remember(self, run: RememberedRun, said: Iterable[str] = ()) -> None:
        """`said` are the ids of the lines that the enemy spoke in it."""
        records = run.records
        self.career = self.career.with_run(records)
        self.chronicle = chronicle_after(self.chronicle, run.run_id, records, timezone.now(), said)
        self.profile = profile_of(self.career)
        self.insight = describe(self.profile)
        run.memory, run.stored_reads = self.memory, [dump(one) for one in self.insight.reads]
        run.save()
        self.memory.run_count = run.number
        self.save()

    def save(self) -> None:
        memory = self.memory
        memory.stored_career, memory.stored_chronicle = dump(self.career), dump(self.chronicle)
        memory.save(update_fields=["run_count", "stored_career", "stored_chronicle"])

    def status(self, run: RememberedRun) -> Progress:
        return "built" if run.number <= self.memory.run_count else "absent"

    def recall(self) -> Recollection:
        return Recollection(write_dossier(self.profile))

    def graph(self) -> Graph:
        runs, now = self.latest(RUNS_DRAWN), timezone.now()
        return draw_graph(runs, self.profile, now, chronicle=self.chronicle, insight=self.insight)

    def forget(self) -> None:
        self.memory.delete()

    def _all_runs(self) -> Iterator[RememberedRun]:
        runs = self.memory.runs.filter(number__lte=self.memory.run_count)
        return runs.order_by("number").iterator(chunk_size=WINDOW)
