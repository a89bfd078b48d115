"""What each perk is worth to a scripted player that uses it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from arena.dice import derive_seed
from arena.perks import PERKS
from memory.evaluation.histories import drawn_persona, live_through, map_of
from memory.evaluation.pool import in_parallel
from memory.evaluation.summary import TableRow, difference, summarise
from memory.evaluation.trials import Cluster, LevelTours, Sample

RUNS = 2
SEEDS_PER_PLAYER = 4


def perks(sample: Sample) -> Iterator[TableRow]:
    """Players with random habits meet an enemy that knows them. Every other one then cons it."""
    players = sample._replace(seeds=max(sample.seeds // SEEDS_PER_PLAYER, 2)).range
    found = in_parallel(_try, players, "players")
    everyone = [cluster for player in found for cluster in player]
    conning = [one for seed, its in zip(players, found, strict=True) if _cons(seed) for one in its]
    groups = everyone, conning
    yield "Perk", "All players", "Those who con"
    yield "None: levels won", *(summarise(group)["own"].in_percent for group in groups)
    for name, perk in PERKS.items():
        yield perk.title, *(difference(group, name, "own") for group in groups)


def _cons(seed: int) -> bool:
    return seed % 2 == 1


def _try(seed: int) -> list[Cluster]:
    player, map_id = drawn_persona(seed, loyalty=1.0), map_of(seed)
    career = live_through(player, RUNS, map_id, seed, rehearsal=0).careers[-1]
    player = replace(player, bluff_after=RUNS if _cons(seed) else None)
    seeds = [derive_seed(seed, "perks", number) for number in range(SEEDS_PER_PLAYER)]
    tours = LevelTours(player, map_id, seeds, career, learns=False)
    return [
        tours.against("own", career),
        *(
            replace(replace(tours, perks=(name,)).against("own", career), arm=name)
            for name in PERKS
        ),
    ]
