"""The store that needs no service: it derives dossier and graph from the level records."""

from __future__ import annotations

from functools import cached_property

from django.utils import timezone

from memory.graph import Graph
from memory.habits.profile import WINDOW, Profile, study
from memory.habits.read_detection import Run
from memory.habits.recollection import Recollection
from memory.models import Memory, RememberedRun
from memory.stores import Progress, Store
from memory.stores.embedded_graph import draw_graph
from memory.text.dossier import write_dossier


class EmbeddedStore(Store):
    def __init__(self, memory: Memory) -> None:
        self.memory = memory

    @cached_property
    def _window(self) -> dict[int, Run]:
        """Only the runs that are studied are loaded, so old ones cost nothing."""
        last = self.memory.run_count
        runs = self.memory.runs.filter(number__gt=last - WINDOW, number__lte=last)
        return {run.number: run.records for run in runs.order_by("number")}

    @property
    def runs(self) -> list[Run]:
        return list(self._window.values())

    @cached_property
    def profile(self) -> Profile:
        return study(self.runs)

    def remember(self, run: RememberedRun) -> None:
        self._window.pop(run.number - WINDOW, None)
        self._window[run.number] = run.records
        vars(self).pop("profile", None)
        run.memory = self.memory
        run.save()
        self.memory.run_count = run.number
        self.memory.save(update_fields=["run_count"])

    def status(self, run: RememberedRun) -> Progress:
        return "built" if run.number <= self.memory.run_count else "absent"

    def recall(self) -> Recollection:
        return Recollection(write_dossier(self.profile))

    def graph(self) -> Graph:
        return draw_graph(self._window, self.profile, timezone.now())

    def forget(self) -> None:
        self.memory.delete()
