"""One attempt at a level: `start_level`, then `step` until there is an outcome."""

from __future__ import annotations

from arena.dice import Dice, derive_seed
from arena.enemy.perception import perceive
from arena.enemy.priorities import decide, new_mind
from arena.levels.definitions import LEVELS, PHASE_SHIELD
from arena.levels.goals import new_goals, work
from arena.levels.kinds import KINDS
from arena.maps import MAPS
from arena.plan import Setup
from arena.play.drills import DRILLS, drill_outcome
from arena.play.level import Level
from arena.play.respawning import fall, rise
from arena.play.shadow import bring_in_shadow, follow_shadow, shadow_command
from arena.play.verdicts import follow_reads, jam_a_read, publish_verdicts
from arena.records.writer import new_recorder
from arena.rules import OVERTIME, PING_EVERY, TIME_LIMIT
from arena.terms import Outcome
from arena.weapons import weapons_in
from arena.world.command import NORTH, SOUTH, Command
from arena.world.physics import advance
from arena.world.state import Event, World, new_body

__all__ = ["IDLE", "NORTH", "SOUTH", "Level", "start_level", "step"]

IDLE = Command()


def start_level(setup: Setup) -> Level:
    arena, spec = MAPS[setup.map_id], LEVELS[setup.level]
    dice = Dice(derive_seed(setup.seed, "world"))
    drawn = dice.pick(weapons_in(setup.rules))
    player = new_body("player", arena.player_spawn, NORTH, setup.weapon)
    enemy = new_body("enemy", arena.enemy_spawn, SOUTH, setup.plan.weapon or drawn)
    if KINDS[spec.kind].phased:
        enemy.shield, enemy.medkits = PHASE_SHIELD, 0
    if setup.drill:
        player.hp = DRILLS[setup.drill].hp
    world = World(player, enemy, dice, rules=setup.rules)
    goals = new_goals(spec, setup.weapon, dice, setup.rules)
    mind = new_mind(setup.plan, arena, spec, setup.seed, setup.difficulty, setup.rules)
    shadow = bring_in_shadow(setup, world, goals) if setup.shadow else None
    level = Level(
        setup, world, goals, mind, new_recorder(setup, player, world.enemy), shadow=shadow
    )
    if setup.rules >= 2 and not shadow:
        level.record.enemy_stance, level.record.enemy_side = mind.stance, mind.side
    return level


def step(level: Level, command: Command) -> None:
    """Play one tick with the player's command. A finished level stays as it is."""
    if level.outcome:
        return
    world, mind, arena, spec = level.world, level.mind, level.arena, level.spec
    player, enemy, kind = world.player, world.enemy, KINDS[spec.kind]

    reply = IDLE
    if level.shadow:
        reply = shadow_command(level, level.shadow)
    elif not enemy.down:
        reply = decide(mind, enemy, perceive(world, enemy, spec.sight, arena.grid), arena, spec)
        enemy.marked = mind.marked
    advance(world, command, reply, arena.grid)
    if mind.verdicts:
        publish_verdicts(level)
    work(level.goals, world, arena, spec)
    if player.held and any(e.kind == "task" and e.note == "jam" for e in world.events):
        jam_a_read(level)

    if enemy.down:
        rise(world, level.goals, mind, arena)
        enemy = world.enemy
    elif kind.respawns:
        fall(world, level.goals)
    if world.tick >= OVERTIME and world.tick % PING_EVERY == 0:
        world.events += [Event("ping", b.who, b.x, b.y) for b in (player, enemy) if not b.down]

    level.enemy_in_sight = world.in_sight(arena.grid, spec.sight)
    if outcome := _outcome(level, kind.won(world, level.goals)):
        level.outcome = level.record.outcome = outcome
    if level.shadow:
        follow_shadow(level, level.shadow)
    elif world.rules >= 2:
        follow_reads(level)
    level.recorder.follow(world, level.enemy_in_sight)


def _outcome(level: Level, won: bool) -> Outcome | None:
    # When both fall in the same tick, the player has the benefit of it.
    if won:
        return "won"
    if level.world.player.hp <= 0:
        return "died"
    if level.setup.drill:
        return drill_outcome(level)
    return "timeout" if level.tick >= TIME_LIMIT else None
