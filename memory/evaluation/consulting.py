"""The arms that plan with Cognee, a model or a plugged-in strategist, on the seeds of `own`.

A level whose recall or plan was unusable is left out: its result would be the rules' own.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import compress
from typing import Any

from tqdm import tqdm

from arena.levels.definitions import LEVELS
from arena.plan import Plan
from arena.records.observation import Observation
from memory.chat_model.strategist import consult
from memory.cognee import scratch
from memory.cognee.checks import borne_out
from memory.cognee.client import CogneeClient
from memory.cognee.dataset import CogneeDataset, recall_notes
from memory.evaluation.answers import Answers
from memory.evaluation.histories import Past, plan_for
from memory.evaluation.summary import difference
from memory.evaluation.trials import Cluster, Experiment, TriedHistory
from memory.habits.career import Career
from memory.habits.chronicle import Chronicle
from memory.jobs.spending import RECALL, UPLOAD
from memory.observing import observe_run
from memory.services.advisers import Adviser
from memory.services.faults import ServiceError
from memory.services.notes import Notes
from memory.strategy.pipeline import Situation, strategise
from memory.strategy.recollection import Recollection
from memory.telling.narrative import narrate, narrate_attempt
from memory.telling.wording import count

BASELINE = "own"


@dataclass
class Consultation:
    arm: str
    experiment: Experiment
    adviser: Adviser | None
    cognee: CogneeClient | None = None
    recalls: Answers = field(default_factory=Answers)
    plans: Answers = field(default_factory=Answers)
    clusters: list[Cluster] = field(default_factory=list)
    """The levels that count, in this arm and in the baseline."""
    changed: int = 0
    """How many of those had a plan other than the rules'."""
    datasets: list[CogneeDataset] = field(default_factory=list)
    """Those whose deletion Cognee has not confirmed."""

    def forecast(self) -> Iterator[str]:
        histories, seeds = self.experiment.histories, self.experiment.seeds
        if self.cognee:
            runs = histories * self.experiment.remembered_runs
            calls = runs * UPLOAD.answered + histories * RECALL.answered
            yield (
                f"The {self.arm} arm will send Cognee {count(runs, 'run')} and make "
                f"{count(histories, 'recall')}: about {calls} calls to its model, or up to "
                f"{RECALL.failed} for a request that fails."
            )
        if self.adviser:
            plans = histories + seeds * (len(LEVELS) - 1)
            yield f"The {self.arm} arm will make up to {plans} calls to {self.adviser.name}."

    def play(self, trials: Sequence[TriedHistory]) -> None:
        with tqdm(desc=self.arm, total=self._levels, unit="level", leave=False) as progress:
            try:
                for trial in trials:
                    progress.set_postfix_str("waiting for Cognee" if self.cognee else "")
                    chronicle = _chronicle_of(trial.past)
                    recollection = self._recollection(trial.past, chronicle)
                    progress.set_postfix_str("")
                    if recollection is None:
                        progress.update(len(trial.tours.seeds) * len(LEVELS))
                    else:
                        self._tour(trial, recollection, chronicle, progress)
            finally:
                for dataset in list(self.datasets):
                    progress.set_postfix_str("waiting for Cognee to delete a dataset")
                    self._delete(dataset)

    def counts(self) -> dict[str, object]:
        return {
            "recalls": self.recalls.counts(),
            "plans": self.plans.counts(),
            "levels_left_out": self._levels - self._counted,
            "plans_changed": self.changed,
        }

    def account(self) -> Iterator[str]:
        yield from self.recalls.account("Recalls from Cognee")
        if self.adviser:
            yield from self.plans.account(f"Plans from {self.adviser.name}")
        if left_out := self._levels - self._counted:
            yield f"Left out for want of a usable answer: {left_out} of {self._levels} levels."
        if self.clusters:
            yield f"The plan differed from the rules' in {self.changed} of {self._counted} levels."
            gap = difference(self.clusters, self.arm, BASELINE)
            yield f"The player's win rate in those levels, against {BASELINE}: {gap} points."

    @property
    def _levels(self) -> int:
        return self.experiment.seeds * len(LEVELS)

    @property
    def _counted(self) -> int:
        return sum(len(one.results) for one in self.clusters if one.arm == self.arm)

    def _recollection(self, past: Past, chronicle: Chronicle) -> Recollection | None:
        if self.cognee is None:
            return Recollection()
        if self.plans.given_up:
            return None
        told = enumerate(zip(past.runs, past.plans, strict=True), 1)
        narratives = [narrate(number, observe_run(run), plans) for number, (run, plans) in told]
        dataset, notes = (
            scratch.scratch_dataset(self.cognee, "evaluate", narratives),
            recall_notes(),
        )

        def recall() -> Recollection:
            self.datasets.append(dataset)
            scratch.build(dataset)
            recalled = dataset.recall(notes)
            # After a failure this waits for the end, since a late upload would bring it back.
            self._delete(dataset)
            return borne_out(recalled, past.careers[-1], chronicle, notes)

        return self.recalls.one_try(recall, notes)

    def _delete(self, dataset: CogneeDataset) -> None:
        with suppress(ServiceError):
            scratch.delete(dataset)
            self.datasets.remove(dataset)

    def _tour(
        self,
        trial: TriedHistory,
        recollection: Recollection,
        chronicle: Chronicle,
        progress: tqdm[Any],
    ) -> None:
        map_id, counts = trial.tours.map_id, list[bool]()
        opening: list[Plan | None] = []

        def plan(career: Career, level: int, so_far: Sequence[Observation]) -> Plan:
            def choose(situation: Situation) -> Plan:
                this_run = tuple(map(narrate_attempt, so_far))
                asked = replace(
                    situation, recollection=recollection, chronicle=chronicle, this_run=this_run
                )
                # Every seed of a history opens with the same briefing.
                if not opening:
                    opening.append(self._decide(asked))
                chosen = self._decide(asked) if so_far else opening[0]
                ruled = strategise(situation).plan
                counts.append(chosen is not None)
                self.changed += chosen not in (None, ruled)
                return chosen or ruled

            progress.update()
            return plan_for(career, level, map_id, choose=choose)

        own = next(cluster for cluster in trial.clusters if cluster.arm == BASELINE)
        ours = trial.tours.against(self.arm, trial.past.careers[-1], plan)
        if any(counts):
            self.clusters += (
                replace(one, results=list(compress(one.results, counts))) for one in (ours, own)
            )

    def _decide(self, situation: Situation) -> Plan | None:
        if self.adviser is None:
            return strategise(situation).plan
        notes, ask = Notes(self.adviser.name), self.adviser.ask
        strategist = partial(
            consult,
            lambda prompt: ask(prompt.instructions, prompt.question, prompt.schema),
            notes=notes,
        )
        return self.plans.one_try(lambda: strategise(situation, strategist).plan, notes)


def _chronicle_of(past: Past) -> Chronicle:
    chronicle = Chronicle()
    for number, run in enumerate(past.runs, 1):
        chronicle = chronicle.with_run(observe_run(run), number, None)
    return chronicle
