"""Level records written out, so that these tests do not depend on how the arena is tuned."""

from itertools import count

from arena.maps import MAPS
from arena.records.level_record import LevelRecord, Moment
from arena.rules import WORLD_WIDTH, seconds
from memory import facade

ACROSS = {"left": 0.1, "centre": 0.5, "right": 0.9}

_run_ids = count(1_000_000)


def level(side="left", weapon="rifle", style="camp", *, hits=11, heal_at=None, **fields):
    x = round(WORLD_WIDTH * ACROSS[side])
    route = [(x, 700)] * 60 if style == "camp" else [(x, 400 + i % 4 * 100) for i in range(60)]
    moments = [Moment(500, "task", x, 700, side), Moment(900, "kill", x, 700)]
    if heal_at:
        moments.insert(0, Moment(450, "heal", x, 700, amount=heal_at))
    defaults = {
        "map_id": "foundry",
        "level": 1,
        "enemy_weapon": "rifle",
        "outcome": "won",
        "ticks": seconds(30),
        "shots": 25,
        "advancing": 60 * (style == "rush"),
        "retreating": 60 * (style == "kite"),
        "track": [tuple(map(round, MAPS["foundry"].player_spawn)), *route],
        "moments": moments,
    }
    return LevelRecord(weapon=weapon, hits=hits, **(defaults | fields))


def run(*habits, levels=5, **fields):
    return [level(*habits, level=number, **fields) for number in range(1, levels + 1)]


def finish_run(player, *habits, **fields):
    run_id = next(_run_ids)
    facade.remember_run(player, run_id, run(*habits, **fields))
    return run_id
