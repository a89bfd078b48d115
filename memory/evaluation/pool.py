"""Spreading headless play over the machine's cores."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from tqdm import tqdm

from memory.evaluation.trials import Cluster, Experiment, TriedHistory, run_history

Order = TypeVar("Order")
Done = TypeVar("Done")


def in_parallel(work: Callable[[Order], Done], jobs: Sequence[Order], label: str) -> list[Done]:
    """The results in the jobs' order, with a progress bar on standard error."""
    with ProcessPoolExecutor() as pool:
        return list(tqdm(pool.map(work, jobs), label, len(jobs), unit="batch", leave=False))


def run_trials(experiment: Experiment) -> list[TriedHistory]:
    histories = range(experiment.histories)
    return in_parallel(partial(run_history, experiment), histories, experiment.entrant.name)


def run_experiment(experiment: Experiment) -> list[Cluster]:
    return [cluster for trial in run_trials(experiment) for cluster in trial.clusters]
