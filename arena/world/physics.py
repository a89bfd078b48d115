"""One tick of the physical world, in which both bodies obey the same rules."""

from __future__ import annotations

from arena.maps.grid import Grid, distance
from arena.rules import DASH_TICKS, MAX_REWIND, QUIET_SPEED
from arena.world.combat import use_hands
from arena.world.command import AIM_STEPS, DECOY, GRENADE, MINE, Command
from arena.world.devices import run_devices, use_devices
from arena.world.movement import move
from arena.world.shots import move_bullets
from arena.world.state import Body, World

STRIDE = 70


def advance(world: World, player: Command, enemy: Command, grid: Grid) -> None:
    world.tick += 1
    world.events = []
    acting = [pair for pair in ((world.player, player), (world.enemy, enemy)) if not pair[0].down]
    # Both move before either fires, so that neither is favoured by going first.
    for body, command in acting:
        _walk(world, body, command, grid)
    world.trail.append((world.enemy.x, world.enemy.y))
    del world.trail[: -MAX_REWIND - 1]
    for body, command in acting:
        use_hands(world, body, command, grid)
        if command.buttons & (GRENADE | MINE | DECOY):
            use_devices(world, body, command, grid)
        body.held = command.buttons
    if world.bullets:
        move_bullets(world)
    if world.devices:
        run_devices(world, grid)


def _walk(world: World, body: Body, command: Command, grid: Grid) -> None:
    x, y = body.x, body.y
    body.aim = command.aim % AIM_STEPS
    move(body, command, grid)
    body.speed = distance(x, y, body.x, body.y)
    if body.dash == DASH_TICKS - 1:
        world.emit("dash", body)
    elif body.speed > QUIET_SPEED + 0.25:  # The margin forgives the rounding of positions.
        body.stride += body.speed
        if body.stride >= STRIDE:
            body.stride = 0.0
            world.emit("step", body)
