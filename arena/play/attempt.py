"""One attempt at a level: `start_level`, then `step` until there is an outcome."""

from __future__ import annotations

from dataclasses import dataclass

from arena.dice import Dice, derive_seed
from arena.enemy.perception import perceive
from arena.enemy.priorities import decide, new_mind
from arena.enemy.state import Mind
from arena.levels.definitions import BREACH_TERMINALS, LEVELS, PHASE_SHIELD, LevelSpec
from arena.levels.goals import Goals, new_goals, work
from arena.maps import MAPS, ArenaMap
from arena.maps.grid import distance
from arena.plan import Setup
from arena.play.respawning import fall, rise
from arena.records.level_record import LevelRecord
from arena.records.writer import Recorder
from arena.rules import OVERTIME, PING_EVERY, TIME_LIMIT
from arena.terms import WEAPON_NAMES, Outcome
from arena.world.command import AIM_STEPS, Command
from arena.world.physics import advance
from arena.world.state import Event, World, new_body

NORTH, SOUTH = AIM_STEPS * 3 // 4, AIM_STEPS // 4
IDLE = Command()


@dataclass(slots=True)
class Level:
    setup: Setup
    world: World
    goals: Goals
    mind: Mind
    recorder: Recorder
    enemy_in_sight: bool = False
    outcome: Outcome | None = None

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def record(self) -> LevelRecord:
        return self.recorder.record

    @property
    def arena(self) -> ArenaMap:
        return MAPS[self.setup.map_id]

    @property
    def spec(self) -> LevelSpec:
        return LEVELS[self.setup.level]


def start_level(setup: Setup) -> Level:
    arena, spec = MAPS[setup.map_id], LEVELS[setup.level]
    dice = Dice(derive_seed(setup.seed, "world"))
    drawn = dice.pick(WEAPON_NAMES)
    player = new_body("player", arena.player_spawn, NORTH, setup.weapon)
    enemy = new_body("enemy", arena.enemy_spawn, SOUTH, setup.plan.weapon or drawn)
    if spec.kind == "reckoning":
        enemy.shield, enemy.medkits = PHASE_SHIELD, 0
    record = LevelRecord(setup.map_id, setup.level, setup.weapon, enemy.weapon)
    record.track.append((round(player.x), round(player.y)))
    mind = new_mind(setup.plan, arena, spec, setup.seed, setup.difficulty, setup.rules)
    if setup.rules >= 2:
        record.rules, record.difficulty = setup.rules, setup.difficulty
        record.enemy_stance, record.enemy_side = mind.stance, mind.side
    return Level(
        setup=setup,
        world=World(player, enemy, dice),
        goals=new_goals(spec, setup.weapon, dice),
        mind=mind,
        recorder=Recorder(record, (player.x, player.y)),
    )


def step(level: Level, command: Command) -> None:
    """Play one tick with the player's command. A finished level stays as it is."""
    if level.outcome:
        return
    world, mind, arena, spec = level.world, level.mind, level.arena, level.spec
    player, enemy = world.player, world.enemy

    reply = IDLE
    if not enemy.down:
        reply = decide(mind, enemy, perceive(world, enemy, spec.sight, arena.grid), arena, spec)
        enemy.marked = mind.marked
    advance(world, command, reply, arena.grid)
    if mind.verdicts:
        _publish_verdicts(level)
    work(level.goals, world, arena, spec)
    if any(event.kind == "task" and event.note == "jam" for event in world.events):
        _jam_a_read(level)

    if enemy.down:
        rise(world, level.goals, mind, arena)
        enemy = world.enemy
    elif spec.kind != "kill":
        fall(world, level.goals)
    if world.tick >= OVERTIME and world.tick % PING_EVERY == 0:
        world.events += [Event("ping", b.who, b.x, b.y) for b in (player, enemy) if not b.down]

    level.enemy_in_sight = (
        not enemy.down
        and distance(player.x, player.y, enemy.x, enemy.y) <= spec.sight
        and arena.grid.clear(player.x, player.y, enemy.x, enemy.y)
    )
    level.recorder.follow(world, level.enemy_in_sight)
    if outcome := _outcome(level):
        level.outcome = level.record.outcome = outcome


def _publish_verdicts(level: Level) -> None:
    world = level.world
    for verdict, kind in level.mind.verdicts:
        level.recorder.note(world, verdict, kind)
        if verdict != "confirmed":
            world.emit(verdict, world.player, kind)
        if verdict == "misread" and world.enemy.shield:
            world.enemy.shield = 0
            world.emit("shield", world.enemy)
    level.mind.verdicts.clear()


def _jam_a_read(level: Level) -> None:
    """Cancel the read that the enemy would otherwise play next."""
    left = [play for play in level.mind.plays if not play.retired]
    play = min(left, key=lambda play: (play.stage == "done", not play.active), default=None)
    if play:
        play.retired, play.active = True, False
    level.world.emit("jam", level.world.player, play.read.kind if play else "")


def _outcome(level: Level) -> Outcome | None:
    world, kind = level.world, level.spec.kind
    if kind == "breach":
        won = level.goals.hacked >= BREACH_TERMINALS
    elif kind == "extraction":
        won = level.goals.extracted
    else:
        won = world.enemy.hp <= 0 and not world.enemy.down
    # When both fall in the same tick, the player has the benefit of it.
    if won:
        return "won"
    if world.player.hp <= 0:
        return "died"
    return "timeout" if world.tick >= TIME_LIMIT else None
