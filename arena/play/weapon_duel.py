"""An even duel: two strangers' minds, alike in all but their weapons."""

from __future__ import annotations

from arena.dice import Dice, derive_seed
from arena.enemy.perception import perceive
from arena.enemy.priorities import decide, new_mind
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.plan import STRANGER
from arena.rules import TIME_LIMIT
from arena.terms import WeaponName
from arena.world.command import NORTH, SOUTH
from arena.world.physics import advance
from arena.world.state import World, new_body


def duel(first: WeaponName, second: WeaponName, seed: int) -> WeaponName | None:
    """The winning weapon, or None for a draw. Seeds take turns among the maps and the ends."""
    arena, level = list(MAPS.values())[seed % len(MAPS)], LEVELS[1]
    south, north = (first, second) if seed % 2 else (second, first)
    world = World(
        new_body("player", arena.player_spawn, NORTH, south),
        new_body("enemy", arena.enemy_spawn, SOUTH, north),
        Dice(derive_seed(seed, "world")),
    )
    sides = [
        (new_mind(STRANGER, arena, level, derive_seed(seed, body.who)), body)
        for body in (world.player, world.enemy)
    ]
    while world.player.hp and world.enemy.hp and world.tick < TIME_LIMIT:
        one, other = (
            decide(mind, body, perceive(world, body, level.sight, arena.grid), arena, level)
            for mind, body in sides
        )
        advance(world, one, other, arena.grid)
    standing = [body.weapon for _, body in sides if body.hp]
    return standing[0] if len(standing) == 1 else None
