"""What ten runs teach the enemy about bots that each have one trick in their hands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist
from statistics import correlation, fmean
from typing import NamedTuple

from arena.dice import derive_seed
from arena.footwork.strides import way_of
from arena.levels.definitions import LEVELS
from arena.plan import STRANGER
from arena.play.entrants import Entrant
from arena.play.headless import play_level
from arena.records.level_record import LevelRecord
from arena.rules import RUN_SPEED
from arena.shadowing import fit
from memory.evaluation.histories import Past, map_of
from memory.evaluation.learning import TOURS, ten_runs
from memory.evaluation.pool import in_parallel
from memory.evaluation.summary import TableRow, difference, summarise
from memory.evaluation.trials import Cluster, LevelTours, Sample

COMPARED = {
    "own": "Own memory",
    "other": "Another's",
    "no_rehearsal": "Own, no rehearsal",
    "no_footwork": "Own, no footwork",
    "neither": "Own, neither",
}
LINE_UP_LEVELS = 15
LAGS = (1, 2, 4, 6, 9)
"""In strides."""


class Round(NamedTuple):
    """One career of one bot, and another bot's on the same map."""

    bot: Entrant
    start: int
    own: Past
    other: Past


class RoundResult(NamedTuple):
    clusters: list[Cluster]
    portrait: list[float]
    shadows_portrait: list[float]


def tricks(bots: Sequence[Entrant], sample: Sample) -> Iterator[TableRow]:
    """Against another's memory, a bot stands for a player who has just changed their trick."""
    starts = sample.range[: max(sample.seeds // TOURS, 1)]
    jobs = [(bot, start) for start in starts for bot in bots]
    histories = in_parallel(partial(_career, sample), jobs, "careers")
    rounds = []
    for index, (bot, start) in enumerate(jobs):
        career, place = divmod(index, len(bots))
        another = (place + 1 + career % (len(bots) - 1)) % len(bots)
        rounds.append(Round(bot, start, histories[index], histories[index - place + another]))
    outcomes = in_parallel(_try, rounds, "levels")
    matched = [
        _nearest(one.shadows_portrait, outcomes[index - index % len(bots) :][: len(bots)]) is one
        for index, one in enumerate(outcomes)
    ]

    yield "Bot", "Levels", "Stranger", *COMPARED.values(), "Own against another's", "Shadow matched"
    parts = [(bot.name, slice(place, None, len(bots))) for place, bot in enumerate(bots)]
    for name, part in [*parts, ("All", slice(None))]:
        clusters = [cluster for outcome in outcomes[part] for cluster in outcome.clusters]
        stranger = summarise(clusters)["blank"]
        yield (
            name,
            str(stranger.levels),
            stranger.in_percent,
            *(difference(clusters, arm, "blank") for arm in COMPARED),
            difference(clusters, "own", "other"),
            f"{sum(matched[part])} of {len(matched[part])}",
        )


def portrait(records: Sequence[LevelRecord]) -> list[float]:
    """Of movement alone, and by other measures than those that a shadow is fitted to."""
    spells = [spell for record in records for spell in record.spells]
    rightward = [step for spell in spells for step in spell.rightward]
    forward = [step for spell in spells for step in spell.forward]
    full = RUN_SPEED * 3
    return [
        *(_echo(rightward, lag) for lag in LAGS),
        fmean(rightward or [0]) / full,
        fmean([way_of(step) == "still" for step in rightward] or [1]),
        fmean([max(step, 0) for step in forward] or [0]) / full * 2,
        fmean([min(step, 0) for step in forward] or [0]) / full * 2,
    ]


def _echo(steps: Sequence[int], lag: int) -> float:
    varied = len(set(steps[lag:])) > 1 and len(set(steps[:-lag])) > 1
    return correlation(steps[lag:], steps[:-lag]) if varied else 0.0


def _nearest(shadow: Sequence[float], line_up: Sequence[RoundResult]) -> RoundResult:
    return min(line_up, key=lambda owner: dist(shadow, owner.portrait))


def _career(sample: Sample, job: tuple[Entrant, int]) -> Past:
    return ten_runs(*job, sample)


def _try(one: Round) -> RoundResult:
    seeds = [derive_seed(one.start, "trial", number) for number in range(TOURS)]
    own, map_id, shadow = one.own.careers[-1], map_of(one.start), fit(one.own.runs)
    tours = LevelTours(one.bot, map_id, seeds, own)
    clusters = [
        tours.against(arm, one.other.careers[-1] if arm == "other" else own)
        for arm in ("blank", *COMPARED)
    ]

    def moves(entrant: Entrant) -> list[float]:
        def play(n: int) -> LevelRecord:
            # As in a fight, a shadow goes on through its list of weapons.
            level, seed = n % len(LEVELS) + 1, derive_seed(one.start, n)
            return play_level(entrant, STRANGER, map_id, level, seed, attempts_played=n)

        return portrait([play(n) for n in range(LINE_UP_LEVELS)])

    assert shadow
    return RoundResult(clusters, moves(one.bot), moves(shadow.persona))
