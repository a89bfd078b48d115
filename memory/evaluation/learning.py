"""The measurements of how the enemy learns: its guesses, and what ten runs add to three."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from arena.dice import Dice, derive_seed
from arena.personas import Persona
from arena.play.entrants import Entrant
from arena.terms import WeaponName
from arena.weapons import counter_to
from memory.evaluation import pickers
from memory.evaluation.histories import Past, drawn_persona, live_through, map_of
from memory.evaluation.pool import in_parallel
from memory.evaluation.summary import TableRow, difference, percent, summarise
from memory.evaluation.trials import Cluster, LevelTours, Sample
from memory.habits.career import Career
from memory.habits.profile import profile_of
from memory.habits.tally import PickTally
from memory.strategy.calling import Expected, expectations, wants_a_change

EARLY, LATE = 3, 10
LOYALTY = 0.7
SEEDS_PER_CAREER = 3
TOURS = 12
"""Of the five levels, against each enemy. A career costs more to play than all of them."""
MOVES: dict[str, WeaponName] = {"R": "rifle", "P": "shotgun", "S": "railgun"}
UNSCORED_PICKS = 10


def picks(sample: Sample) -> Iterator[TableRow]:
    yield "The player", "Rules", "It beats the pick", "At worst", "Is beaten", "At worst", "By"
    seeds, first_seed = sample.seeds, sample.first_seed
    families = {
        # A pattern leaves little to luck, so a few seeds will do.
        "Repeats a pattern": (dict(pickers.patterns()), max(seeds // 100, 1)),
        "Answers its last weapon": (dict(pickers.answers()), max(seeds // 10, 1)),
        "Tries to out-guess it": (dict(pickers.tricks()), max(seeds // 4, 1)),
    }
    for label, (rules, tries) in families.items():
        work = partial(_tally, range(first_seed, first_seed + tries))
        tallies = dict(zip(rules, in_parallel(work, list(rules.values()), label), strict=True))
        total = sum(tallies.values(), PickTally())
        worst = max(tallies, key=lambda name: tallies[name].wrong)
        yield (
            label,
            str(len(rules)),
            f"{total.right / total.total:.0%}",
            f"{min(one.right / one.total for one in tallies.values()):.0%}",
            f"{total.wrong / total.total:.0%}",
            f"{tallies[worst].wrong / tallies[worst].total:.0%}",
            worst if tallies[worst].wrong else "",
        )


def people(path: Path) -> Iterator[TableRow]:
    """Each row of the file holds a `person`'s moves and their `opponent`'s, as R, P and S."""
    with path.open(newline="", encoding="utf-8-sig") as file:
        games = [
            (row.get("person") or "", row.get("opponent") or "") for row in csv.DictReader(file)
        ]
    for line, (mine, theirs) in enumerate(games or [("", "")], 2):
        if not UNSCORED_PICKS < len(mine) == len(theirs) or set(mine + theirs) - MOVES.keys():
            raise ValueError(
                f"Line {line} needs a person and an opponent with the same number of moves, "
                f"over {UNSCORED_PICKS}, each R, P or S."
            )
    scores = in_parallel(_guess_a_person, games, "people")
    yield "People", "Picks", "It beats the pick"
    yield str(len(scores)), str(sum(picks for _, picks in scores)), percent(scores)


def depth(sample: Sample) -> Iterator[TableRow]:
    yield (
        *("Player", "Levels", "Stranger", f"{EARLY} runs", f"{LATE} runs"),
        *(f"{LATE} against {EARLY}", f"{LATE} against the stranger", "Briefings with a read"),
    )
    starts = career_seeds(sample)
    for label, personas in {
        f"Loyalty {LOYALTY}": [drawn_persona(seed, LOYALTY) for seed in starts],
        "No habits": [Persona() for _ in starts[::2]],
    }.items():
        careers = in_parallel(
            partial(_career, sample), list(zip(personas, starts, strict=False)), label
        )
        clusters = [cluster for one, _ in careers for cluster in one]
        arms = summarise(clusters)
        yield (
            label,
            str(arms["late"].levels),
            *(arms[arm].in_percent for arm in ("blank", "early", "late")),
            *(difference(clusters, "late", baseline) for baseline in ("early", "blank")),
            percent([(with_a_read, LATE) for _, with_a_read in careers]),
        )


def career_seeds(sample: Sample) -> range:
    return sample.range[: max(sample.seeds // SEEDS_PER_CAREER, 1)]


def ten_runs(entrant: Entrant, seed: int, sample: Sample) -> Past:
    career_seed = derive_seed(seed, "career")
    return live_through(entrant, LATE, map_of(seed), career_seed, rehearsal=sample.rehearsal)


def _tally(seeds: range, picker: pickers.Picker) -> PickTally:
    return sum((pickers.tally_of(picker, seed) for seed in seeds), PickTally())


def _guess_a_person(game: tuple[str, str]) -> tuple[float, int]:
    """A pick that it left to luck scores a third.

    It guesses from the game that the person played, and varies its weapon by what it would itself
    have carried.
    """
    table, scores, own = pickers.Table(Dice(0)), [], Career()
    for mine, theirs in zip(*game, strict=True):
        weapon = MOVES[mine]
        called = expectations(table.career, table.level, "foundry").choices
        own = replace(own, guessers=table.career.guessers)
        planned = Expected(called, wants_a_change(own, called["weapon"])).weapon
        carried_for = own.carried_for + 1 if planned == own.enemy_weapon else 1
        own = Career(enemy_weapon=planned, carried_for=carried_for)
        scores.append(1 / 3 if planned is None else planned == counter_to(weapon))
        table.play(weapon, MOVES[theirs], won=weapon == counter_to(MOVES[theirs]))
    return sum(scores[UNSCORED_PICKS:]), len(scores) - UNSCORED_PICKS


def _career(sample: Sample, job: tuple[Persona, int]) -> tuple[list[Cluster], int]:
    """One career, tried on the same seeds early and late, and how many briefings held a read."""
    persona, start = job
    briefed = ten_runs(persona, start, sample).careers
    seeds = [derive_seed(start, "trial", number) for number in range(TOURS)]
    clusters = [
        LevelTours(persona, map_of(start), seeds, briefed[runs]).against(arm, briefed[runs])
        for arm, runs in (("blank", LATE), ("early", EARLY), ("late", LATE))
    ]
    return clusters, sum(bool(profile_of(each).held) for each in briefed)
