"""The enemy going down and coming back, in the levels that one kill does not end."""

from __future__ import annotations

from arena.enemy.repertoire import ready_reads
from arena.enemy.state import Mind
from arena.levels.definitions import DOWN_TICKS, PHASE_BREAK, PHASE_HEAL, PHASE_SHIELD, PHASES
from arena.levels.goals import Goals
from arena.maps import ArenaMap
from arena.maps.grid import distance
from arena.rules import MAX_HP
from arena.world.state import World, new_body

SAFE_DISTANCE = 600


def fall(world: World, goals: Goals) -> None:
    """Take the enemy out of the world if it is dead, or has lost a phase of Reckoning."""
    enemy, player = world.enemy, world.player
    if not goals.phase:
        if enemy.hp <= 0:
            enemy.down = DOWN_TICKS
    elif goals.phase < PHASES and enemy.hp <= _health_at(goals.phase + 1) and player.hp > 0:
        goals.phase += 1
        enemy.down = PHASE_BREAK
        gain = min(PHASE_HEAL, MAX_HP - player.hp)
        player.hp += gain
        world.emit("phase", enemy, amount=goals.phase)
        world.emit("healed", player, amount=gain)


def rise(world: World, goals: Goals, mind: Mind | None, arena: ArenaMap) -> None:
    """Count down to the enemy's return, and bring it back away from the player."""
    old, player = world.enemy, world.player
    old.down -= 1
    if old.down:
        return
    place = next(
        point
        for point in (arena.enemy_spawn, *arena.exits.values())
        if distance(player.x, player.y, *point) > SAFE_DISTANCE
    )
    enemy = world.enemy = new_body("enemy", place, old.aim, world.rules.weapons[old.weapon])
    world.trail.clear()
    if goals.phase:
        enemy.hp, enemy.shield, enemy.medkits = _health_at(goals.phase), PHASE_SHIELD, 0
    if mind:
        mind.inbox.clear()
        mind.cover = mind.trap = mind.last_sighting = mind.destination = None
        if goals.phase:
            ready_reads(mind, goals.phase)
    world.emit("respawn", enemy)


def _health_at(phase: int) -> int:
    return MAX_HP - (phase - 1) * (MAX_HP // PHASES)
