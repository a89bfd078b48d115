"""Props: barrels that burst and bells that drown other sounds, once either side shoots them."""

from __future__ import annotations

from arena.maps import ArenaMap
from arena.maps.grid import distance
from arena.rules import BARREL_FUSE, BARREL_HP, BELL_DROWNS, BELL_TICKS, TILE
from arena.terms import Point
from arena.world.state import Body, Device, Event, Prop, World

RING_EVERY = 15
SKIN = TILE / 2 + 1
"""From a prop's centre to just outside its tile, where shots end."""


def new_props(arena: ArenaMap) -> list[Prop]:
    return [Prop(p.kind, p.x, p.y, BARREL_HP if p.kind == "barrel" else 0) for p in arena.props]


def run_props(world: World) -> None:
    for event in [one for one in world.events if one.kind in ("impact", "beam")]:
        x, y = event.to or (event.x, event.y)
        for prop in world.props:
            if abs(x - prop.x) <= SKIN and abs(y - prop.y) <= SKIN:
                _strike(world, prop, world.body(event.who))
    ringing = [prop for prop in world.props if prop.kind == "bell" and prop.left]
    for body in (world.player, world.enemy):
        body.deaf = any(distance(body.x, body.y, p.x, p.y) <= BELL_DROWNS for p in ringing)
    for bell in ringing:
        if bell.left % RING_EVERY == 0:
            world.events.append(Event("bell", "player", bell.x, bell.y))
        bell.left -= 1


def near_side(x: float, y: float, body: Body) -> Point:
    """The point of the prop at (x, y) that is nearest a body. Its centre is inside a solid tile."""
    return min(max(body.x, x - SKIN), x + SKIN), min(max(body.y, y - SKIN), y + SKIN)


def _strike(world: World, prop: Prop, by: Body) -> None:
    if prop.kind == "bell":
        prop.left = prop.left or BELL_TICKS
    elif prop.left:
        prop.left = max(prop.left - world.rules.weapons[by.weapon].damage, 0)
        if not prop.left:
            lit = Device(world.new_id(), "barrel", by.who, prop.x, prop.y, BARREL_FUSE)
            world.devices.append(lit)
