"""Far more players than a default `memorium serve` can hold, who all start at once."""

from __future__ import annotations

import asyncio
from statistics import median

from benchmarks.capacity import INPUT_DELAY_MS
from benchmarks.rig.crowd import Samples, gathered
from benchmarks.rig.figures import Figures, ms, percentile
from benchmarks.rig.sites import DEFAULT_REHEARSAL, site

PLAYERS = 160
START_WITHIN = 2.0
SPELLS, SPELL = 9, 10.0


def measure(*, quick: bool) -> Figures:
    with site("serve-default", pinned=False, limits={}, **DEFAULT_REHEARSAL) as server:
        spells = asyncio.run(_rush(server.url, SPELLS // 2 if quick else SPELLS))
    delays = [delay for spell in spells for delay in spell.input_delay]
    return {
        "input_delay_p99_ms": ms(percentile(delays, 99)),
        "input_delay_median_ms": ms(median(delays)),
        "spells": [_describe(spell) for spell in spells if spell.ticks],
        "holds": ms(percentile(delays, 99)) < INPUT_DELAY_MS,
    }


async def _rush(url: str, spells: int) -> list[Samples]:
    async with gathered(url, pinned=False) as crowd:
        for _ in range(PLAYERS):
            crowd.add(within=START_WITHIN)
        return [await crowd.watch(SPELL) for _ in range(spells)]


def _describe(spell: Samples) -> Figures:
    return {
        "playing": round(spell.seconds_played / SPELL),
        "told_to_wait": spell.waits,
        "input_delay_p99_ms": ms(percentile(spell.input_delay, 99)),
    }
