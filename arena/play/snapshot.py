"""What a level shows to either body: only what it can see or hear.

In a snapshot the viewer is always "player" and the other body "enemy", so that one client or
persona can drive either.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, sin

from arena.enemy.belief import likeliest
from arena.enemy.perception import Percept, perceive
from arena.levels.definitions import EXTRACTION_TICKS, LevelSpec
from arena.maps import ArenaMap
from arena.maps.grid import distance
from arena.maps.zones import roughly
from arena.play.level import Level
from arena.rules import BLAST_RADIUS, TICK_RATE
from arena.terms import Who
from arena.world.command import Command, to_radians
from arena.world.hearing import hears
from arena.world.state import Body, Device, Event
from arena.world.views import EnemyView, EventView, GoalView, MindView, Snapshot

Sees = Callable[[float, float], bool]

LASER_LENGTH = 700
LASER_STEP = 25


@dataclass(slots=True)
class Viewpoint:
    """The `View` that a body's controller is given for one tick."""

    _level: Level
    me: Body
    arena: ArenaMap
    spec: LevelSpec
    pressed: Command

    def snapshot(self) -> Snapshot:
        return snapshot(self._level, self.me.who)

    def percept(self) -> Percept:
        return perceive(self._level.world, self.me, self.spec.sight, self.arena.grid)


def snapshot(level: Level, viewer: Who = "player") -> Snapshot:
    world = level.world
    me, enemy = world.body(viewer), world.opponent(viewer)
    its, sees = level.controllers[enemy.who], _sight_of(level, me)
    return {
        "tick": world.tick,
        "me": {
            "x": me.x,
            "y": me.y,
            "aim": me.aim,
            "hp": me.hp,
            "ammo": me.ammo,
            "cooldown": me.cooldown,
            "charge": me.charge,
            "reload": me.reload,
            "heal": me.heal,
            "dash": me.dash,
            "dash_wait": me.dash_wait,
            "dash_x": me.dash_x,
            "dash_y": me.dash_y,
        },
        "kit": {
            "weapon": me.weapon,
            "medkits": me.medkits,
            "grenades": me.grenades,
            "decoys": me.decoys,
            "carrying": me.carrying,
        },
        "enemy": _enemy_view(enemy) if level.enemy_in_sight else None,
        "alert": "down" if enemy.down else its.alert(world.tick, level.enemy_in_sight),
        "bullets": [
            (b.id, round(b.x), round(b.y), b.aim, 0 if b.who == viewer else 1 + b.marked)
            for b in world.bullets
            if b.who == viewer or sees(b.x, b.y)
        ],
        "devices": [
            {
                "id": d.id,
                "kind": d.kind,
                "who": "player" if d.who == viewer else "enemy",
                "x": round(d.x),
                "y": round(d.y),
                "timer": d.timer,
            }
            for d in world.devices
            if _shows(me, sees, d)
        ],
        "laser": _laser(level, sees, enemy) if its.laser and not enemy.down else None,
        "goal": _goal_view(level, enemy),
        "belief": likeliest(its.belief) if level.goals.belief and its.belief else None,
        "events": [view for event in world.events if (view := _event_view(me, sees, event))],
    }


def mind_view(level: Level) -> MindView:
    thoughts = level.controllers["enemy"].thoughts(level.tick, level.enemy_in_sight)
    if level.world.enemy.down:
        return {"enemy": None, **thoughts, "sees_player": False, "doing": "down", "read": None}
    return {"enemy": _enemy_view(level.world.enemy), **thoughts}


def _sight_of(level: Level, me: Body) -> Sees:
    eye_x, eye_y, sight, clear = me.x, me.y, level.spec.sight, level.arena.grid.clear
    return lambda x, y: distance(eye_x, eye_y, x, y) <= sight and clear(eye_x, eye_y, x, y)


def _shows(me: Body, sees: Sees, device: Device) -> bool:
    # A grenade's ring is a warning, so it shows from behind a corner too.
    near = device.kind == "grenade" and distance(me.x, me.y, device.x, device.y) < BLAST_RADIUS * 2
    return device.who == me.who or near or sees(device.x, device.y)


def _enemy_view(enemy: Body) -> EnemyView:
    return {
        "x": round(enemy.x),
        "y": round(enemy.y),
        "aim": enemy.aim,
        "hp": enemy.hp,
        "shield": enemy.shield,
        "weapon": enemy.weapon,
        "charge": enemy.charge,
        "reload": enemy.reload,
        "heal": enemy.heal,
        "dash": enemy.dash,
    }


def _goal_view(level: Level, enemy: Body) -> GoalView:
    goals, hack_ticks = level.goals, level.spec.hack_ticks
    return {
        "terminals": [
            {"lane": t.lane, "reward": t.reward, "progress": 100 * t.held // hack_ticks}
            for t in goals.terminals
        ],
        "crate": goals.crate,
        "core": goals.core,
        "extraction": 100 * goals.extraction // EXTRACTION_TICKS,
        "phase": goals.phase,
        "enemy_down": -(-enemy.down // TICK_RATE),
    }


def _laser(level: Level, sees: Sees, enemy: Body) -> tuple[int, int, int, int] | None:
    me = level.world.opponent(enemy.who)
    dx, dy = cos(to_radians(enemy.aim)), sin(to_radians(enemy.aim))
    length = int(level.arena.grid.ray(enemy.x, enemy.y, dx, dy, LASER_LENGTH))
    if distance(me.x, me.y, enemy.x, enemy.y) > length + level.spec.sight:
        return None
    points = [(enemy.x + dx * far, enemy.y + dy * far) for far in range(0, length, LASER_STEP)]
    first = next((point for point in points if sees(*point)), None)
    if first is None:
        return None
    last = next(point for point in reversed(points) if sees(*point))
    return round(first[0]), round(first[1]), round(last[0]), round(last[1])


def _event_view(me: Body, sees: Sees, event: Event) -> EventView | None:
    x, y = event.x, event.y
    if event.who == me.who or event.kind == "ping" or sees(x, y):
        return _seen(me, event)
    if event.kind == "beam" and event.to and sees(*event.to):
        # The trace shows where it ends, but gives away no more of its source than the sound.
        view = _seen(me, event)
        view["x"], view["y"] = roughly(x, y)
        return view
    if event.kind in ("phase", "death") or hears(me, event):
        view = _seen(me, Event(event.kind, event.who, *roughly(x, y), event.note))
        view["heard"] = True
        if event.kind == "phase":
            view["amount"] = event.amount
        return view
    return None


def _seen(me: Body, event: Event) -> EventView:
    view: EventView = {
        "kind": event.kind,
        "who": "player" if event.who == me.who else "enemy",
        "x": round(event.x),
        "y": round(event.y),
    }
    if event.note:
        view["note"] = event.note
    if event.amount:
        view["amount"] = event.amount
    if event.aim is not None:
        view["aim"] = event.aim
    if event.to:
        view["to"] = round(event.to[0]), round(event.to[1])
    return view
