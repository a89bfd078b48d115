"""What each perk is worth to a scripted player that uses it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from arena.dice import derive_seed
from arena.perks import PERKS
from memory.evaluation.histories import drawn_persona, live_through, map_of
from memory.evaluation.pool import in_parallel
from memory.evaluation.summary import Row, difference, summarise
from memory.evaluation.trials import Cluster, LevelTours, Sample

RUNS = 2
SEEDS_PER_PLAYER = 4


def perks(sample: Sample) -> Iterator[Row]:
    """Players with random habits meet an enemy that knows them. Every other one then cons it."""
    players = sample.range[: max(sample.seeds // SEEDS_PER_PLAYER, 1)]
    found = in_parallel(_try, players, "players")
    clusters = [cluster for player in found for cluster in player]
    plain = summarise(clusters)["own"]
    yield "Perk", f"Points gained on {plain.in_percent} of {plain.levels} levels"
    for name, perk in PERKS.items():
        yield perk.title, difference(clusters, name, "own")


def _try(seed: int) -> list[Cluster]:
    player, map_id = drawn_persona(seed, loyalty=1.0), map_of(seed)
    career = live_through(player, RUNS, map_id, seed, rehearsal=0).careers[-1]
    player = replace(player, bluff_after=RUNS if seed % 2 else None)
    seeds = [derive_seed(seed, "perks", number) for number in range(SEEDS_PER_PLAYER)]
    tours = LevelTours(player, map_id, seeds, career, learns=False)
    return [
        tours.against("own", career),
        *(
            replace(replace(tours, perks=(name,)).against("own", career), arm=name)
            for name in PERKS
        ),
    ]
