from __future__ import annotations

from typing import TYPE_CHECKING

from arena.levels.kinds.kind import Kind
from arena.maps import ArenaMap
from arena.maps.grid import distance
from arena.rules import EXIT_RADIUS, USE_RANGE, seconds
from arena.world.state import World

if TYPE_CHECKING:
    from arena.levels.goals import Goals

ALARM_EVERY = 15
BEACON_EVERY = seconds(1.5)


class Extraction(Kind):
    name = "extraction"
    objective = "core"
    respawns = True

    def won(self, world: World, goals: Goals) -> bool:
        return goals.extracted

    def tick(self, world: World, goals: Goals, arena: ArenaMap) -> None:
        player = world.player
        if player.carrying:
            if world.rules >= 2:
                _expose_the_carrier(world, goals)
            _extract(world, goals, arena)
        elif goals.core and distance(player.x, player.y, *arena.core) <= USE_RANGE:
            goals.core, player.carrying = False, True
            world.emit("core", player)


def _expose_the_carrier(world: World, goals: Goals) -> None:
    """The core beeps, and a hit starts the hold again: its carrier must fight or lose the enemy."""
    if world.tick % BEACON_EVERY == 0:
        world.emit("beacon", world.player)
    if any(event.kind == "hit" and event.who == "player" for event in world.events):
        # Not back to zero, which marks an arrival at the exit.
        goals.extraction = min(goals.extraction, 1)


def _extract(world: World, goals: Goals, arena: ArenaMap) -> None:
    player = world.player
    for side, door in arena.exits.items():
        if distance(player.x, player.y, *door) <= EXIT_RADIUS:
            if side != goals.exit:
                goals.exit, goals.extraction = side, 0
            if goals.extraction % ALARM_EVERY == 0:
                world.emit("extract", player, amount=goals.extraction)
            goals.extraction += 1
