"""What a body does with its hands: firing, reloading and healing."""

from __future__ import annotations

from arena.maps.grid import Grid
from arena.rules import HEAL_HP, HEAL_TICKS, MAX_HP
from arena.world.command import FIRE, HEAL, RELOAD, Command
from arena.world.shots import shoot
from arena.world.state import Body, World


def use_hands(world: World, body: Body, command: Command, grid: Grid) -> None:
    """One tick. A body does one thing at a time: charging, healing, reloading or firing."""
    weapon = world.rules.weapons[body.weapon]
    pressed = command.buttons & ~body.held
    if body.cooldown:
        body.cooldown -= 1

    if body.charge:
        body.charge -= 1
        if not body.charge:
            _fire(world, body, command, grid)
        return
    if body.heal:
        _keep_healing(world, body, pressed)
    elif pressed & HEAL and body.medkits and body.hp < MAX_HP:
        body.heal, body.reload = HEAL_TICKS, 0
        world.emit("heal", body, amount=body.hp)
    elif body.reload:
        _keep_reloading(world, body, pressed)
    elif not body.ammo or (pressed & RELOAD and body.ammo < weapon.magazine):
        body.reload = weapon.reload
        world.emit("reload", body, amount=body.ammo)

    if command.buttons & FIRE and body.ammo and not (body.cooldown or body.reload or body.heal):
        if weapon.charge:
            body.charge = weapon.charge
            world.emit("charge", body, aim=body.aim)
        else:
            _fire(world, body, command, grid)


def _fire(world: World, body: Body, command: Command, grid: Grid) -> None:
    body.ammo -= 1
    body.cooldown = world.rules.weapons[body.weapon].cooldown
    shoot(world, body, command.rewind, grid)


def _keep_healing(world: World, body: Body, pressed: int) -> None:
    if pressed & (FIRE | HEAL):
        body.heal = 0
        world.emit("cancel", body, "heal")
        return
    body.heal -= 1
    if not body.heal:
        gain = min(HEAL_HP, MAX_HP - body.hp)
        body.hp += gain
        body.medkits -= 1
        world.emit("healed", body, amount=gain)


def _keep_reloading(world: World, body: Body, pressed: int) -> None:
    if pressed & FIRE and body.ammo:
        body.reload = 0
        world.emit("cancel", body, "reload")
        return
    body.reload -= 1
    if not body.reload:
        body.ammo = world.rules.weapons[body.weapon].magazine
