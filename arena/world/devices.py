"""Grenades, mines and decoys. Thrown ones are lobbed over walls; walls stop a blast."""

from __future__ import annotations

from math import atan2, cos, sin

from arena.maps.grid import Grid, distance
from arena.rules import (
    BLAST_DAMAGE,
    BLAST_RADIUS,
    DECOY_TICKS,
    GRENADE_FUSE,
    MINE_ARMING,
    MINE_TRIGGER,
    THROW_RANGE,
)
from arena.terms import Point
from arena.world.command import DECOY, GRENADE, MINE, Command, to_aim, to_radians
from arena.world.damage import hurt
from arena.world.props import near_side
from arena.world.state import Body, Device, DeviceKind, Event, World

DECOY_EVERY = 12
EDGE_DAMAGE = 0.5
"""The share of a blast's damage that is left at its rim."""


def use_devices(world: World, body: Body, command: Command, grid: Grid) -> None:
    pressed = command.buttons & ~body.held
    reach = min(max(command.reach, 0), THROW_RANGE)
    if pressed & (GRENADE | MINE) and body.grenades:
        body.grenades -= 1
        if pressed & GRENADE:
            _place(world, body, "grenade", reach, GRENADE_FUSE, grid)
        else:
            _place(world, body, "mine", 0, MINE_ARMING, grid)
    if pressed & DECOY and body.decoys:
        body.decoys -= 1
        _place(world, body, "decoy", reach, DECOY_TICKS, grid)


def run_devices(world: World, grid: Grid) -> None:
    world.devices = [device for device in world.devices if _run(world, device, grid)]


def _place(world: World, body: Body, kind: DeviceKind, reach: int, timer: int, grid: Grid) -> None:
    angle = to_radians(body.aim)
    x, y = grid.nearest_floor(body.x + cos(angle) * reach, body.y + sin(angle) * reach)
    world.devices.append(Device(world.new_id(), kind, body.who, x, y, timer))
    world.events.append(Event("throw", body.who, body.x, body.y, kind, aim=body.aim, to=(x, y)))


def _run(world: World, device: Device, grid: Grid) -> bool:
    """One tick, and whether the device is still there after it."""
    if device.timer:
        device.timer -= 1
    if device.kind in ("decoy", "image"):
        if not device.figure and device.timer % DECOY_EVERY == DECOY_EVERY - 1:
            world.events.append(Event("decoy", device.who, device.x, device.y))
        return device.timer > 0
    due = not device.timer and (
        device.kind != "mine" or within(device, world.opponent(device.who), MINE_TRIGGER, grid)
    )
    if due or device.shot:
        _burst(world, device, grid)
        return False
    return True


def _burst(world: World, device: Device, grid: Grid) -> None:
    tripped = device.kind == "mine" and not device.shot
    world.events.append(
        Event("blast", device.who, device.x, device.y, device.kind, tripped=tripped)
    )
    for body in (world.player, world.enemy):
        if within(device, body, BLAST_RADIUS, grid):
            outward = distance(device.x, device.y, body.x, body.y) / BLAST_RADIUS
            damage = round(BLAST_DAMAGE * device.power * (1 - outward * (1 - EDGE_DAMAGE)))
            cause = f"own {device.kind}" if body.who == device.who else device.kind
            hurt(world, body, damage, cause, to_aim(atan2(body.y - device.y, body.x - device.x)))


def within(device: Device, body: Body, radius: float, grid: Grid) -> bool:
    return (
        not body.down
        and distance(device.x, device.y, body.x, body.y) <= radius
        and grid.clear(*_facing(device, body), body.x, body.y)
    )


def _facing(device: Device, body: Body) -> Point:
    return near_side(device.x, device.y, body) if device.kind == "barrel" else (device.x, device.y)
