"""The enemy going down and coming back, in the levels that one kill does not end."""

from __future__ import annotations

from arena.enemy.repertoire import ready_reads
from arena.levels.definitions import DOWN_TICKS, PHASE_BREAK, PHASE_HEAL, PHASE_SHIELD, PHASES
from arena.levels.goals import Goals
from arena.maps.grid import distance
from arena.play.controllers import shadow_in
from arena.play.level import Level
from arena.play.perking import hand_out
from arena.rules import MAX_HP
from arena.steering.tracker import tracker_for
from arena.twists import twist_of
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


def rise(level: Level) -> None:
    """Count down to the enemy's return, and bring it back away from the player."""
    world, goals, arena, setup = level.world, level.goals, level.arena, level.setup
    old, player = world.enemy, world.player
    old.down -= 1
    if old.down:
        return
    if setup.showdown and goals.phase == PHASES:
        shadow = level.controllers["enemy"] = shadow_in(setup, setup.showdown)
        # It borrows the player's ways, but memory never gives it a better hand.
        shadow.state.awareness.tracker = tracker_for(setup.difficulty)
        hand_out(level, "enemy", shadow.state.manner.perks)
    controller = level.controllers["enemy"]
    home = (arena.player_spawn,) if setup.showdown and controller.starts_south else ()
    points = (*home, arena.enemy_spawn, *arena.exits.values())
    gaps = {point: distance(player.x, player.y, *point) for point in points}
    furthest = max(points, key=gaps.__getitem__)
    place = next((point for point in points if gaps[point] > SAFE_DISTANCE), furthest)
    weapon = world.rules.weapons[(setup.showdown and controller.weapon) or old.weapon]
    enemy = world.enemy = new_body("enemy", place, old.aim, weapon, twist_of(setup.twist))
    world.trail.clear()
    if goals.phase:
        enemy.hp, enemy.shield, enemy.medkits = _health_at(goals.phase), PHASE_SHIELD, 0
    if mind := level.minds.get("enemy"):
        mind.inbox.clear()
        mind.cover = mind.trap = mind.last_sighting = mind.destination = None
        if goals.phase:
            # In a showdown it holds nothing back for a later phase.
            ready_reads(mind, 0 if setup.showdown else goals.phase)
    world.emit("respawn", enemy)


def _health_at(phase: int) -> int:
    return MAX_HP - (phase - 1) * (MAX_HP // PHASES)
