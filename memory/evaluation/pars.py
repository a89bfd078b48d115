"""What each lesson gains against players in general: the `par` that it has to beat."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import sqrt

from arena.dice import Dice, derive_seed
from arena.records.observation import observe
from arena.shadowing import Shadow
from arena.technique import LESSONS
from memory.evaluation.histories import drawn_persona, map_of, play_history
from memory.evaluation.pool import in_parallel
from memory.evaluation.summary import TableRow
from memory.evaluation.trials import Sample
from memory.habits.profile import study
from memory.habits.rehearsed import SPREAD, Rehearsed
from memory.strategy.rehearsal import Rehearsal

RUNS = 2


def pars(sample: Sample) -> Iterator[TableRow]:
    """Each seed is a player with random habits and skill, who meets every lesson in person."""
    found = in_parallel(partial(_rehearse, sample.rehearsal), sample.range, "players")
    yield "Lesson", "Health gained", "Par"
    for name, lesson in LESSONS.items():
        tryouts = [one.tryouts[name] for one in found if name in one.tryouts]
        weight = sum(tryout.weight for tryout in tryouts) or 1
        gain = sum(tryout.total for tryout in tryouts) / weight
        yield name, f"{gain:+.1f} ± {2 * SPREAD / sqrt(weight):.1f}", f"{lesson.par:+g}"


def _rehearse(seconds: float, seed: int) -> Rehearsed:
    dice = Dice(derive_seed(seed, "anyone"))
    player = replace(
        drawn_persona(seed, loyalty=0.7),
        skill=dice.between(0.2, 0.8),
        chases=dice.random(),
        heeds=dice.between(0.3, 1),
    )
    runs = play_history(player, RUNS, map_of(seed), seed)
    fights = tuple(observe(record) for run in runs for record in run)
    rehearsal = Rehearsal(study(runs), Shadow(player, fights), seed, seconds)
    while rehearsal.goes_on():
        rehearsal.try_out(dict.fromkeys(LESSONS, "rules"))
    return rehearsal.found
