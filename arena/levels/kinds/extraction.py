from arena.levels.definitions import EXTRACTION_TICKS, LevelSpec
from arena.levels.goals import Goals
from arena.levels.kinds.kind import Kind
from arena.maps import ArenaMap
from arena.maps.grid import distance
from arena.rules import EXIT_RADIUS, USE_RANGE
from arena.world.state import World

ALARM_EVERY = 15


class Extraction(Kind):
    """The core beeps, and a hold drains in the enemy's sight: walking there is not enough."""

    name = "extraction"
    objective = "core"
    respawns = True

    def won(self, world: World, goals: Goals) -> bool:
        return goals.extraction >= EXTRACTION_TICKS

    def begin(self, world: World, goals: Goals) -> None:
        goals.core = True

    def tick(self, world: World, goals: Goals, arena: ArenaMap, level: LevelSpec) -> None:
        player, rules = world.player, world.rules
        if player.carrying:
            if rules.beacon_every and world.tick % rules.beacon_every == 0:
                world.emit("beacon", player)
            _extract(world, goals, arena, level)
        elif goals.core and distance(player.x, player.y, *arena.core) <= USE_RANGE:
            goals.core, player.carrying = False, True
            world.emit("core", player)


def _extract(world: World, goals: Goals, arena: ArenaMap, level: LevelSpec) -> None:
    player = world.player
    for side, (x, y) in arena.exits.items():
        if distance(player.x, player.y, x, y) <= EXIT_RADIUS:
            if side != goals.exit:
                goals.exit, goals.extraction = side, 0
            elif world.rules.hold_drain and world.in_sight(arena.grid, level.sight):
                # Never back to zero, which marks an arrival.
                goals.extraction = max(goals.extraction - world.rules.hold_drain, 1)
                return
            if goals.extraction % ALARM_EVERY == 0:
                world.emit("extract", player, amount=goals.extraction)
            goals.extraction += 1
