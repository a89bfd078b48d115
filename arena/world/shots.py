"""Bullets and beams."""

from __future__ import annotations

from math import cos, sin

from arena.maps.grid import Grid
from arena.rules import BODY_RADIUS, MAX_REWIND, MINE_RADIUS, QUIET_SPEED
from arena.terms import Point
from arena.world.command import to_aim, to_radians
from arena.world.damage import strike
from arena.world.state import Body, Bullet, Event, World

HIT_RADIUS = BODY_RADIUS + 3.0


def shoot(world: World, body: Body, rewind: int, grid: Grid) -> None:
    """Shots leave from the body's centre, so that no muzzle can poke through a wall."""
    weapon = world.rules.weapons[body.weapon]
    spread = weapon.spread * (2 if body.speed > QUIET_SPEED else 1)
    rewind = min(max(rewind, 0), MAX_REWIND) if body.who == "player" else 0
    shot, facing = world.new_id(), to_radians(body.aim)
    world.emit("shot", body, weapon.name, aim=body.aim)
    for pellet in range(weapon.pellets):
        angle = facing + world.dice.between(-spread, spread)
        if weapon.pellets > 1:
            angle += weapon.fan * (pellet / (weapon.pellets - 1) - 0.5)
        dx, dy = cos(angle), sin(angle)
        length = grid.ray(body.x, body.y, dx, dy, float(weapon.range))
        bullet = Bullet(
            world.new_id(),
            shot,
            body.who,
            weapon.name,
            body.x,
            body.y,
            dx,
            dy,
            to_aim(angle),
            left=length - 0.5 if length > 0.5 else 0.0,
            meets_wall=length < weapon.range,
            rewind=rewind,
            marked=body.marked,
        )
        if weapon.speed:
            world.bullets.append(bullet)
        else:
            _fly(world, bullet, bullet.left)
            end = bullet.x, bullet.y
            world.events.append(
                Event("beam", body.who, body.x, body.y, "", int(body.marked), bullet.aim, end)
            )


def move_bullets(world: World) -> None:
    weapons = world.rules.weapons
    world.bullets = [one for one in world.bullets if _fly(world, one, weapons[one.weapon].speed)]


def _fly(world: World, bullet: Bullet, stretch: float) -> bool:
    """Sweep a bullet forward, and say whether it flies on."""
    if bullet.left < stretch:
        stretch = bullet.left
    target = world.opponent(bullet.who)
    seen_at = (target.x, target.y)
    if bullet.rewind and world.trail:
        seen_at = world.trail[-min(bullet.rewind + 1, len(world.trail))]
    reached = None if target.down else _reach(bullet, stretch, seen_at, HIT_RADIUS)
    if reached is not None:
        strike(world, target, world.rules.weapons[bullet.weapon], bullet.aim, bullet.shot)
    elif world.devices:
        reached = _shoot_device(world, bullet, stretch)

    flown = stretch if reached is None else reached
    bullet.x += bullet.dx * flown
    bullet.y += bullet.dy * flown
    bullet.left -= flown
    if reached is not None:
        return False
    if bullet.left > 0.0:
        return True
    if bullet.meets_wall:
        world.events.append(Event("impact", bullet.who, bullet.x, bullet.y, aim=bullet.aim))
    return False


def _shoot_device(world: World, bullet: Bullet, stretch: float) -> float | None:
    for device in world.devices:
        if device.who == bullet.who or not (device.figure or device.kind == "mine"):
            continue
        radius = HIT_RADIUS if device.figure else MINE_RADIUS
        reached = _reach(bullet, stretch, (device.x, device.y), radius)
        if reached is None:
            continue
        if not device.figure:
            device.shot = True
        elif (damage := world.rules.weapons[bullet.weapon].damage) < device.figure:
            device.figure -= damage
        else:
            world.devices.remove(device)
            world.events.append(Event("pop", device.who, device.x, device.y))
        return reached
    return None


def _reach(bullet: Bullet, stretch: float, centre: Point, radius: float) -> float | None:
    """How far along its stretch a bullet comes closest to a circle that it touches."""
    to_x, to_y = centre[0] - bullet.x, centre[1] - bullet.y
    along = to_x * bullet.dx + to_y * bullet.dy
    if along < -radius or along > stretch + radius:
        return None
    along = 0.0 if along < 0.0 else stretch if along > stretch else along
    off_x, off_y = to_x - bullet.dx * along, to_y - bullet.dy * along
    return along if off_x * off_x + off_y * off_y <= radius * radius else None
