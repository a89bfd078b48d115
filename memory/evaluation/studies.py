"""The published measurements, each as the rows of a table."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from statistics import fmean

from arena.personas import Persona, shipped_personas
from arena.play.unarmed import run_the_core
from arena.play.weapon_duel import duel
from arena.reads import READS
from arena.terms import DIFFICULTIES, Difficulty
from arena.weapons import WEAPONS
from memory.evaluation.histories import drawn_persona, map_of
from memory.evaluation.learning import LATE, LOYALTY, career_seeds, ten_runs
from memory.evaluation.pool import in_parallel, run_experiment
from memory.evaluation.summary import TableRow, difference, percent, summarise
from memory.evaluation.trials import (
    MAIN_ARMS,
    NEUTRAL_WEAPON,
    Cluster,
    Experiment,
    LevelTours,
    Sample,
)
from memory.habits.career import Career

ALL_ARMS = (*MAIN_ARMS, NEUTRAL_WEAPON)
RUNS_TO_FIND_A_READ = 5
READ_TARGETS = {
    "runner": tuple(kind for kind in READS if kind not in ("camp", "mines")),
    "lurker": ("exit", "camp"),
}
"""The shipped persona on which each read is tried: one that has the habit. None lays mines."""


def is_habitual(persona: Persona) -> bool:
    return bool(persona.side and persona.weapon and persona.style) and persona.bluff_after is None


def arms(sample: Sample) -> Iterator[TableRow]:
    yield (
        *("Persona", "Stranger", "Own memory", "Another's", "Own, weapon neutral"),
        *("First contact, s", "Most timeouts", "Has a read"),
    )
    for persona in shipped_personas().values():
        # Only those of the default skill, so that rows differ in habits alone.
        if persona.skill == Persona.skill:
            names = ALL_ARMS if is_habitual(persona) else MAIN_ARMS
            experiment = Experiment(
                persona, sample.seeds, sample.first_seed, names, rehearsal=sample.rehearsal
            )
            by_arm = summarise(run_experiment(experiment))
            yield (
                persona.name,
                *(by_arm[arm].in_percent if arm in by_arm else "" for arm in ALL_ARMS),
                " / ".join(str(by_arm[arm].seconds_to_first_contact) for arm in MAIN_ARMS),
                f"{max(arm.timeout_rate for arm in by_arm.values()):.1%}",
                f"{by_arm['own'].briefings_with_a_read:.0%}",
            )


def reads(sample: Sample) -> Iterator[TableRow]:
    yield "Read", "Persona", "Found in", "Levels", "Change in win rate, points"
    for name, kinds in READ_TARGETS.items():
        persona, names = shipped_personas()[name], ("blank", *kinds)
        experiment = Experiment(
            persona, sample.seeds, sample.first_seed, names, RUNS_TO_FIND_A_READ, rehearsal=0
        )
        clusters = run_experiment(experiment)
        for kind in kinds:
            own = [cluster for cluster in clusters if cluster.arm == kind]
            levels = sorted({result.level for result in own[0].results})
            yield (
                READS[kind].title,
                name,
                f"{fmean(bool(cluster.reads) for cluster in own):.0%}",
                ", ".join(map(str, levels)),
                difference([_only(levels, cluster) for cluster in clusters], kind, "blank"),
            )


def duels(sample: Sample) -> Iterator[TableRow]:
    yield "Weapon", "Against", "Duels", "Won"
    # Three duels a seed, for the three maps.
    duel_seeds = range(3 * sample.range.start, 3 * sample.range.stop)
    for weapon in WEAPONS.values():
        winners = in_parallel(partial(duel, weapon.name, weapon.beats), duel_seeds, weapon.name)
        won = [(int(winner == weapon.name), 1) for winner in winners]
        yield weapon.name, weapon.beats, str(len(winners)), percent(won)


def start(sample: Sample) -> Iterator[TableRow]:
    yield "Player, against the stranger", "Difficulty", "Levels", "Won"
    trials: list[tuple[str, Callable[[Difficulty, int], list[bool]], Difficulty]] = [
        *(("No skill, no habits", _newcomer, difficulty) for difficulty in DIFFICULTIES),
        ("Never fires, in Extraction", _unarmed, "normal"),
    ]
    for label, play, difficulty in trials:
        won = [
            (sum(one), len(one))
            for one in in_parallel(partial(play, difficulty), sample.range, label)
        ]
        yield label, difficulty, str(sum(levels for _, levels in won)), percent(won)


def careers(sample: Sample) -> dict[str, list[float]]:
    """By kind of player, the share of attempts won in each of ten runs in a row."""
    bluffer = shipped_personas()["bluffer"]
    starts = career_seeds(sample)
    kinds = {
        "Mostly keeps habits": [drawn_persona(start, LOYALTY) for start in starts],
        "Has no habits": [Persona() for _ in starts[::2]],
        "Bluffs from run 3": [bluffer for _ in starts[::4]],
    }
    curves = {}
    for label, personas in kinds.items():
        played = in_parallel(
            partial(_career, sample), list(zip(personas, starts, strict=False)), label
        )
        curves[label] = [fmean(won for one in played for won in one[run]) for run in range(LATE)]
    return curves


def _newcomer(difficulty: Difficulty, seed: int) -> list[bool]:
    tours = LevelTours(Persona(skill=0), map_of(seed), [seed], Career(), difficulty)
    return [result.won for result in tours.against("blank", Career()).results]


def _unarmed(difficulty: Difficulty, seed: int) -> list[bool]:
    return [run_the_core(map_of(seed), seed, difficulty=difficulty).outcome == "won"]


def _career(sample: Sample, job: tuple[Persona, int]) -> list[list[bool]]:
    history = ten_runs(*job, sample).runs
    return [[record.outcome == "won" for record in run] for run in history]


def _only(levels: list[int], cluster: Cluster) -> Cluster:
    return replace(cluster, results=[r for r in cluster.results if r.level in levels])
