"""The only gate between the world and the enemy's mind."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, sqrt
from typing import NamedTuple

from arena.maps.grid import Grid
from arena.maps.zones import roughly
from arena.rules import BLAST_RADIUS, NEAR_SIGHT, VIEW_CONE
from arena.terms import Point, WeaponName
from arena.world.command import to_radians
from arena.world.hearing import hears, source_of
from arena.world.props import near_side
from arena.world.state import Body, Prop, World
from arena.world.views import EventKind

CONE_EDGE = cos(VIEW_CONE / 2)
GUESSED_RANGE = 250
BESIDE = BLAST_RADIUS + NEAR_SIGHT


class Sighting(NamedTuple):
    x: float
    y: float
    hp: int
    weapon: WeaponName
    charge: int
    reload: int
    figure: int = 0
    """The id of the device, if this only looks like the player. Only a perk's answer reads it."""


class Noise(NamedTuple):
    """A sound, roughly placed. A "hit" is felt instead, and placed back along the shot."""

    kind: EventKind
    x: float
    y: float
    note: str = ""


@dataclass(slots=True)
class Percept:
    tick: int
    player: Sighting | None
    noises: list[Noise]
    mine_tripped: bool
    """Its mine has just been walked into, which sounds unlike one that is shot."""
    beside: str
    """The kind of a device of the player's whose blast, or warning ring, is at arm's length."""
    mine: Point | None = None
    """Its own mine, until that goes off."""
    own_grenade: tuple[Point, int] | None = None
    """With the ticks left on its fuse."""
    grenades: Sequence[tuple[Point, int]] = ()
    """The player's grenades in sight, with the ticks left on each fuse."""
    traps: Sequence[Point] = ()
    """The player's mines in sight. It looks for them only while it holds that read."""
    decoys: Sequence[Point] = ()
    figures: Sequence[Sighting] = ()
    """Whatever else in view looks like the player."""
    props: Sequence[Prop] = ()
    """The unspent barrels and silent bells in view, or close behind it."""


def in_view(body: Body, x: float, y: float, sight: float, grid: Grid) -> bool:
    return _faces(body, x, y) and grid.sees(body.x, body.y, x, y, sight)


def _faces(body: Body, x: float, y: float) -> bool:
    """Whether the point is ahead of it, or at arm's length."""
    dx, dy, angle = x - body.x, y - body.y, to_radians(body.aim)
    gap = sqrt(dx * dx + dy * dy)
    return gap <= NEAR_SIGHT or dx * cos(angle) + dy * sin(angle) >= gap * CONE_EDGE


def perceive(world: World, me: Body, sight: float, grid: Grid, in_sight: bool) -> Percept:
    """`in_sight` is what `World.in_sight` gave at the end of the last tick."""
    other, sighting = world.opponent(me.who), None
    if not world.rules.mutual_sight:
        in_sight = grid.sees(me.x, me.y, other.x, other.y, sight)
    if in_sight and not other.down and _faces(me, other.x, other.y) and me.makes_out(other):
        sighting = Sighting(other.x, other.y, other.hp, other.weapon, other.charge, other.reload)

    noises, tripped, beside = [], False, ""
    for event in world.events:
        if event.who != me.who:
            if event.kind not in ("blast", "bell") and hears(me, event):
                # A decoy passes for gunfire.
                kind = "shot" if event.kind == "decoy" else event.kind
                note = event.note if kind == "cancel" else ""
                noises.append(Noise(kind, *roughly(*source_of(event)), note))
            elif event.kind == "blast" and grid.sees(me.x, me.y, event.x, event.y, BESIDE):
                beside = event.note
        elif event.tripped:
            tripped = hears(me, event)
        elif event.kind == "hit" and event.shot and event.aim is not None:
            angle = to_radians(event.aim)
            dx, dy = -cos(angle), -sin(angle)
            back = max(grid.ray(me.x, me.y, dx, dy, GUESSED_RANGE) - 1, 0)
            noises.append(Noise("hit", me.x + dx * back, me.y + dy * back))

    percept = Percept(world.tick, sighting, noises, tripped, beside)
    if world.devices:
        _see_devices(percept, world, me, sight, grid)
    if world.props and not me.blind:
        percept.props = _props_minded(world, me, sight, grid)
    return percept


def _props_minded(world: World, me: Body, sight: float, grid: Grid) -> list[Prop]:
    ready = (prop for prop in world.props if bool(prop.left) == (prop.kind == "barrel"))
    return [prop for prop in ready if _minds(me, prop, sight, grid)]


def _minds(me: Body, prop: Prop, sight: float, grid: Grid) -> bool:
    """It knows the map, and would have heard a barrel beside it burst."""
    x, y = near_side(prop.x, prop.y, me)
    return in_view(me, x, y, sight, grid) or grid.sees(me.x, me.y, x, y, BLAST_RADIUS)


def _see_devices(percept: Percept, world: World, me: Body, sight: float, grid: Grid) -> None:
    other = world.opponent(me.who)
    for device in world.devices:
        x, y = at = device.x, device.y
        if device.who == me.who:
            if device.kind == "mine":
                percept.mine = at
            elif device.kind == "grenade":
                percept.own_grenade = at, device.timer
        elif me.blind:
            pass
        elif not in_view(me, x, y, sight, grid):
            ringed = device.kind == "grenade" and not device.disguised
            if ringed and grid.sees(me.x, me.y, x, y, BESIDE):
                percept.beside = "grenade"
        elif device.figure:
            figure = Sighting(x, y, other.hp, other.weapon, 0, 0, device.id)
            percept.figures = (*percept.figures, figure)
        elif device.kind == "decoy" or device.disguised:
            percept.decoys = (*percept.decoys, at)
        elif device.kind == "grenade":
            percept.grenades = (*percept.grenades, (at, device.timer))
        elif device.kind == "mine":
            percept.traps = (*percept.traps, at)
