"""One tick of the physical world, in which both bodies obey the same rules."""

from __future__ import annotations

from arena.maps.grid import Grid, distance
from arena.rules import DASH_TICKS, MAX_REWIND, QUIET_SPEED
from arena.world.combat import use_hands
from arena.world.command import AIM_STEPS, DECOY, GRENADE, MINE, Command
from arena.world.devices import run_devices, use_devices
from arena.world.movement import move
from arena.world.props import run_props
from arena.world.shots import move_bullets
from arena.world.state import Body, World

FOOTSTEP_EVERY = 70.0
AUDIBLE_SPEED = QUIET_SPEED + 0.25  # The margin forgives the rounding of positions.
DEVICES = GRENADE | MINE | DECOY


def advance(world: World, player: Command, enemy: Command, grid: Grid) -> None:
    world.tick += 1
    world.events = []
    # Both move before either fires, so that neither is favoured by going first.
    _walk(world, world.player, player, grid)
    _walk(world, world.enemy, enemy, grid)
    world.trail.append((world.enemy.x, world.enemy.y))
    if len(world.trail) > MAX_REWIND + 1:
        del world.trail[0]
    _act(world, world.player, player, grid)
    _act(world, world.enemy, enemy, grid)
    if world.bullets:
        move_bullets(world)
    if world.props:
        run_props(world)
    if world.devices:
        run_devices(world, grid)


def _walk(world: World, body: Body, command: Command, grid: Grid) -> None:
    if body.down:
        return
    body.aim = command.aim % AIM_STEPS
    if not (command.move_x or command.move_y or body.dash or body.dash_wait):
        body.speed = 0.0
        return
    x, y = body.x, body.y
    move(body, command, grid)
    body.speed = distance(x, y, body.x, body.y)
    if body.dash == DASH_TICKS - 1:
        world.emit("dash", body)
    elif body.speed > AUDIBLE_SPEED:
        body.stride += body.speed
        if body.stride >= FOOTSTEP_EVERY:
            body.stride = 0.0
            world.emit("step", body)


def _act(world: World, body: Body, command: Command, grid: Grid) -> None:
    if body.down:
        return
    buttons = command.buttons
    # With nothing pressed, no timer running and no need to reload, the hands have nothing to do.
    if buttons or body.cooldown or body.charge or body.heal or body.reload or not body.ammo:
        use_hands(world, body, command, grid)
        if buttons & DEVICES:
            use_devices(world, body, command, grid)
    body.held = buttons
