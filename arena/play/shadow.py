"""A level against a shadow: a scripted player, shown the level from the enemy's side."""

from __future__ import annotations

from dataclasses import replace

from arena.levels.goals import Goals, use
from arena.personas import drive, new_player, parse_persona
from arena.plan import Setup
from arena.play.level import Level, Shadow
from arena.play.snapshot import snapshot
from arena.records.writer import new_recorder
from arena.terms import Outcome, Who
from arena.world.command import Command
from arena.world.state import World, new_body

OTHER: dict[Who, Who] = {"player": "enemy", "enemy": "player"}
ITS_OUTCOME: dict[Outcome, Outcome] = {"won": "died", "died": "won"}


def bring_in_shadow(setup: Setup, world: World, goals: Goals) -> Shadow:
    """The two change ends, since a shadow learned its routes from the player's spawn."""
    persona = parse_persona(setup.shadow)
    player = new_player(
        persona,
        setup.map_id,
        setup.level,
        setup.seed,
        attempts_played=setup.round,
        rules=setup.rules,
    )
    person, shadow = world.player, world.enemy
    theirs, its = (shadow.x, shadow.y), (person.x, person.y)
    world.enemy = new_body("enemy", its, person.aim, player.manner.weapon)
    (person.x, person.y), person.aim = theirs, shadow.aim
    for terminal in goals.terminals:
        terminal.reward = "medkit"  # A shadow has no belief to show and no read to cancel.
    return Shadow(player, new_recorder(setup, world.enemy, person))


def shadow_command(level: Level, shadow: Shadow) -> Command:
    its_level = replace(level, world=_from_the_other_side(level.world))
    return drive(shadow.player, snapshot(its_level))


def follow_shadow(level: Level, shadow: Shadow) -> None:
    """Let it work a terminal or the crate as a player may, and record its tick."""
    use(level.goals, level.world, level.world.enemy, level.arena, level.spec)
    shadow.recorder.follow(_from_the_other_side(level.world), level.enemy_in_sight)
    if level.outcome:
        shadow.recorder.record.outcome = ITS_OUTCOME.get(level.outcome, level.outcome)


def _from_the_other_side(world: World) -> World:
    """The world to look at, not to play, with the enemy as its player."""
    return World(
        world.enemy,
        world.player,
        world.dice,
        world.tick,
        [replace(bullet, who=OTHER[bullet.who]) for bullet in world.bullets],
        [replace(device, who=OTHER[device.who]) for device in world.devices],
        [event._replace(who=OTHER[event.who]) for event in world.events],
        rules=world.rules,
    )
