"""An even duel: two strangers' minds, alike in all but their weapons."""

from __future__ import annotations

from dataclasses import replace

from arena.dice import derive_seed
from arena.enemy.priorities import new_mind
from arena.maps import MAPS
from arena.plan import Plan, Setup
from arena.play.attempt import start_level, step
from arena.play.controllers import Enemy
from arena.terms import WeaponName


def duel(first: WeaponName, second: WeaponName, seed: int) -> WeaponName | None:
    """The winning weapon, or None for a draw. Seeds take turns among the maps and the ends."""
    south, north = (first, second) if seed % 2 else (second, first)
    setup = Setup(list(MAPS)[seed % len(MAPS)], 1, seed, south, Plan(weapon=north))
    level = start_level(setup, Enemy(new_mind(replace(setup, seed=derive_seed(seed, "player")))))
    while not level.outcome:
        step(level)
    standing = [body.weapon for body in (level.world.player, level.world.enemy) if body.hp]
    return standing[0] if len(standing) == 1 else None
