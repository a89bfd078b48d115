"""What a hit does to a body."""

from __future__ import annotations

from arena.rules import seconds
from arena.weapons import Weapon
from arena.world.command import AIM_STEPS
from arena.world.state import Body, Event, World

INTERRUPTED = seconds(0.9)
"""How long a weapon is dead after its charge was broken."""
PLATE_ARC = AIM_STEPS // 6
"""How far either side of its carrier's aim a plate covers."""


def strike(world: World, body: Body, weapon: Weapon, aim: int, shot: int) -> None:
    """Land one bullet, pellet or beam that travelled along `aim`."""
    plate = world.rules.weapons[body.weapon].plate
    off_front = abs((aim - body.aim) % AIM_STEPS - AIM_STEPS // 2)
    plated = bool(plate) and not weapon.pierces and off_front <= PLATE_ARC
    if weapon.interrupts and body.charge:
        body.charge, body.cooldown = 0, INTERRUPTED
        world.emit("interrupt", body)
    damage = round(weapon.damage * (1 - plate)) if plated else weapon.damage
    hurt(world, body, damage, weapon.name, aim, shot, "plate" if plated else "")


def hurt(
    world: World, body: Body, damage: int, cause: str, aim: int, shot: int = 0, note: str = ""
) -> None:
    """Take damage, shield first. It breaks off a heal, and the medkit is kept."""
    if body.hp <= 0:
        return
    absorbed = min(body.shield, damage)
    lost = min(body.hp, damage - absorbed)
    body.shield -= absorbed
    body.hp -= lost
    body.heal = 0
    note = "shield" if absorbed else note
    world.events.append(
        Event("hit", body.who, body.x, body.y, note, absorbed + lost, aim, None, shot)
    )
    if absorbed and not body.shield:
        world.emit("shield", body)
    if not body.hp:
        world.emit("death", body, cause)
