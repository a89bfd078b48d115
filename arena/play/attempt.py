"""One attempt at a level: `start_level`, then `step` until there is an outcome."""

from __future__ import annotations

from arena.dice import Dice, derive_seed
from arena.enemy.perception import perceive
from arena.enemy.priorities import decide, new_mind
from arena.enemy.state import Mind
from arena.levels.definitions import LEVELS, LevelSpec
from arena.levels.goals import new_goals, use
from arena.levels.kinds import KINDS
from arena.maps import MAPS, ArenaMap
from arena.plan import Setup
from arena.play.controllers import AnyController, Controller, Enemy, Person, shadow_in
from arena.play.drilling import begin_drill, drill_outcome, follow_drill
from arena.play.level import Level
from arena.play.perking import hand_out, work_perks
from arena.play.respawning import fall, rise
from arena.play.snapshot import snapshot
from arena.play.verdicts import follow_reads, jam_a_read, publish_verdicts
from arena.records.writer import Recorder, new_recorder
from arena.rulebook import rules_of
from arena.rules import OVERTIME, PING_EVERY, TIME_LIMIT
from arena.technique import lessons_in
from arena.terms import OTHER, Outcome, Who
from arena.twists import twist_of
from arena.world.command import IDLE, NORTH, SOUTH, USE, Command
from arena.world.physics import advance
from arena.world.props import new_props
from arena.world.state import Body, Event, World, new_body

FOR_THE_OTHER: dict[Outcome, Outcome] = {"won": "died", "died": "won", "timeout": "timeout"}


def start_level(
    setup: Setup, player: AnyController | None = None, enemy: AnyController | None = None
) -> Level:
    """Unless others are given, a person meets the setup's shadow, or else the enemy."""
    enemy = enemy or _opponent_in(setup)
    world = _new_world(setup, enemy)
    controllers: dict[Who, AnyController] = {"player": player or Person(), "enemy": enemy}
    level = Level(setup, world, new_goals(world), controllers, recorders={})
    KINDS[level.spec.kind].begin(world, level.goals)
    if setup.drill:
        begin_drill(level)
    if not level.minds:  # Then there is no belief to show and no read to cancel.
        for terminal in level.goals.terminals:
            terminal.reward = "medkit"

    level.recorders["player"] = new_recorder(setup, world, "player")
    if list(level.minds) != ["enemy"]:  # Nothing studies the enemy's own play against a player.
        level.recorders["enemy"] = new_recorder(setup, world, "enemy")
    hand_out(level, "player", setup.perks)
    if enemy.kind == "scripted":
        hand_out(level, "enemy", enemy.state.manner.perks)
    if world.rules.full_records:
        for who, mind in level.minds.items():
            record = level.recorders[OTHER[who]].record
            record.enemy_stance, record.enemy_side = mind.stance, mind.side
            record.lessons = tuple(lesson.name for lesson in lessons_in(mind.technique))
            record.puzzled = mind.puzzled
    return level


def step(level: Level, command: Command = IDLE, reply: Command = IDLE) -> None:
    """Play one tick. A finished level stays as it is.

    `command` is what a person in the player's body presses, and `reply` one in the enemy's.
    """
    if level.outcome:
        return
    world, goals = level.world, level.goals
    arena, spec = MAPS[level.setup.map_id], LEVELS[level.setup.level]
    kind, grid = KINDS[spec.kind], arena.grid

    readers: list[tuple[Mind, Recorder]] = []
    for who, controller in level.controllers.items():
        if controller.kind == "enemy":
            readers.append((controller.mind, level.recorders[OTHER[who]]))
    command = _command_of(level, world.player, command, arena, spec)
    reply = _command_of(level, world.enemy, reply, arena, spec)
    held = world.player.held, world.enemy.held
    advance(world, command, reply, grid)
    for mind, recorder in readers:
        if mind.verdicts:
            publish_verdicts(world, mind, recorder)
    if goals.belief:
        goals.belief -= 1
    jammed = False
    if (world.player.held | world.enemy.held) & USE:
        for body in (world.player, world.enemy):
            if body.held & USE:
                jammed |= use(goals, world, body, arena, spec) == "jam"
    kind.tick(world, goals, arena, spec)
    if jammed:
        for mind, recorder in readers:
            jam_a_read(world, mind, recorder)
    if level.perks:
        work_perks(level, {"player": held[0], "enemy": held[1]})

    if world.enemy.down:
        rise(level)
    elif kind.respawns:
        fall(world, goals)
    if world.tick >= OVERTIME and world.tick % PING_EVERY == 0:
        standing = (body for body in (world.player, world.enemy) if not body.down)
        world.events += [Event("ping", body.who, body.x, body.y) for body in standing]

    level.enemy_in_sight = world.in_sight(grid, spec.sight)
    if level.setup.drill:
        follow_drill(level)
    level.outcome = _outcome(level, kind.won(world, goals))
    if (world.events or world.devices) and world.rules.full_records:
        for mind, recorder in readers:
            follow_reads(world, mind, recorder)
    for recorder in level.recorders.values():
        recorder.follow(world, command if recorder.who == "player" else reply, level.enemy_in_sight)
        if outcome := level.outcome:
            recorder.record.outcome = (
                outcome if recorder.who == "player" else FOR_THE_OTHER[outcome]
            )


def _command_of(
    level: Level, body: Body, pressed: Command, arena: ArenaMap, spec: LevelSpec
) -> Command:
    """A controller is given what its own body senses, and nothing else of the level."""
    controller = level.controllers[body.who]
    if body.down:
        return IDLE
    if controller.kind == "enemy":
        percept = perceive(level.world, body, spec.sight, arena.grid, level.enemy_in_sight)
        return decide(controller.mind, body, percept, arena, spec)
    if controller.kind == "scripted":
        return controller.driver.act(snapshot(level, body.who, brief=True))
    return pressed


def _opponent_in(setup: Setup) -> AnyController:
    return shadow_in(setup, setup.shadow) if setup.shadow else Enemy(new_mind(setup))


def _new_world(setup: Setup, enemy: Controller) -> World:
    arena, rules = MAPS[setup.map_id], rules_of(setup.rules)
    dice = Dice(derive_seed(setup.seed, "world"))
    drawn = dice.pick(list(rules.weapons))
    south, north = (arena.player_spawn, NORTH), (arena.enemy_spawn, SOUTH)
    mine, its = (north, south) if enemy.starts_south else (south, north)
    twist = twist_of(setup.twist)
    return World(
        new_body("player", *mine, rules.weapons[setup.weapon], twist),
        new_body("enemy", *its, rules.weapons[enemy.weapon or setup.plan.weapon or drawn], twist),
        dice,
        rules,
        props=new_props(arena) if setup.props else [],
    )


def _outcome(level: Level, won: bool) -> Outcome | None:
    # A player who dies in the tick that meets the level's goal has the benefit of it.
    if won:
        return "won"
    if level.world.player.hp <= 0:
        return "died"
    if level.setup.drill:
        return drill_outcome(level)
    return "timeout" if level.world.tick >= TIME_LIMIT else None
