"""What a level shows to either body: only what it can see or hear.

In a snapshot the viewer is always "player" and the other body "enemy", so that one client or
persona can drive either.
"""

from __future__ import annotations

from functools import lru_cache
from math import cos, sin

from arena.enemy.belief import likeliest
from arena.levels.definitions import EXTRACTION_TICKS, LEVELS, LevelSpec
from arena.levels.goals import Goals
from arena.maps import MAPS
from arena.maps.grid import Grid, distance
from arena.maps.zones import roughly
from arena.personas.senses import LASER_GLANCE
from arena.play.level import Level
from arena.rules import BLAST_RADIUS, TICK_RATE
from arena.terms import Point, Who
from arena.world.command import to_radians
from arena.world.hearing import hears, source_of
from arena.world.state import Body, Bullet, Device, Event
from arena.world.views import (
    BulletView,
    DeviceView,
    EnemyView,
    EventView,
    GoalView,
    MindView,
    Snapshot,
    TerminalView,
)

LASER_LENGTH = 700
LASER_STEP = 25


def snapshot(level: Level, viewer: Who = "player", *, brief: bool = False) -> Snapshot:
    """A `brief` one has only what a persona looks at: no bullets, and a laser now and then."""
    world, goals, spec = level.world, level.goals, LEVELS[level.setup.level]
    me, enemy = world.sides(viewer)
    its, grid, sight = level.controllers[enemy.who], MAPS[level.setup.map_id].grid, spec.sight
    laser = its.laser and not enemy.down and not (brief and world.tick % LASER_GLANCE)
    # Most ticks have no bullet, device or event, and then their lists cost no call.
    view: Snapshot = {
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
        "enemy": _enemy_view(enemy) if level.enemy_in_sight and me.makes_out(enemy) else None,
        "alert": "down" if enemy.down else its.alert(world.tick, level.enemy_in_sight),
        "bullets": _bullet_views(world.bullets, me, grid, sight)
        if world.bullets and not brief
        else [],
        "devices": _device_views(world.devices, me, grid, sight) if world.devices else [],
        "laser": _laser(me, enemy, grid, sight) if laser else None,
        "goal": _goal_view(goals, spec, enemy),
        "belief": likeliest(its.belief) if goals.belief and its.belief else None,
        "events": _event_views(world.events, me, grid, sight) if world.events else [],
    }
    if level.perks:
        _show_perks(view, level, me)
    if world.props:
        view["goal"]["props"] = [
            p.left if p.kind == "barrel" else min(p.left, 1) for p in world.props
        ]
    return view


def mind_view(level: Level) -> MindView:
    thoughts = level.controllers["enemy"].thoughts(level.tick, level.enemy_in_sight)
    if level.world.enemy.down:
        return {"enemy": None, **thoughts, "sees_player": False, "doing": "down", "read": None}
    return {"enemy": _enemy_view(level.world.enemy), **thoughts}


def _show_perks(view: Snapshot, level: Level, me: Body) -> None:
    view["kit"]["veiled"], view["kit"]["blind"] = bool(me.veil), bool(me.blind)
    disguised = any(one.disguised for one in level.world.devices)
    for event in view["events"] if disguised else ():
        if (event["kind"], event["who"], event.get("note")) == ("throw", "enemy", "grenade"):
            event["note"] = "decoy"
    view["kit"]["perks"] = {
        one.name: max(-((level.tick - one.ready_at) // TICK_RATE), 0)
        for one in level.perks
        if one.who == me.who
    }


def _bullet_views(bullets: list[Bullet], me: Body, grid: Grid, sight: int) -> list[BulletView]:
    views = []
    for b in bullets:
        if b.who == me.who:
            views.append((b.id, round(b.x), round(b.y), b.aim, 0))
        elif grid.sees(me.x, me.y, b.x, b.y, sight):
            views.append((b.id, round(b.x), round(b.y), b.aim, 1 + b.marked))
    return views


def _device_views(devices: list[Device], me: Body, grid: Grid, sight: int) -> list[DeviceView]:
    return [
        _device_view(d, me)
        for d in devices
        if d.who == me.who or _warns(d, me) or grid.sees(me.x, me.y, d.x, d.y, sight)
    ]


def _device_view(device: Device, me: Body) -> DeviceView:
    mine = device.who == me.who
    view: DeviceView = {
        "id": device.id,
        "kind": "decoy" if device.disguised and not mine else device.kind,
        "who": "player" if mine else "enemy",
        "x": round(device.x),
        "y": round(device.y),
        "timer": device.timer,
    }
    if device.figure:
        view["aim"] = device.aim
    return view


def _warns(device: Device, me: Body) -> bool:
    """A grenade's ring is a warning, so it shows from behind a corner too."""
    ringed = device.kind in ("grenade", "barrel") and not device.disguised
    return ringed and distance(me.x, me.y, device.x, device.y) < BLAST_RADIUS * 2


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


def _goal_view(goals: Goals, spec: LevelSpec, enemy: Body) -> GoalView:
    terminals: list[TerminalView] = []
    for one in goals.terminals:
        progress = 100 * one.held // spec.hack_ticks
        terminals.append({"lane": one.lane, "reward": one.reward, "progress": progress})
    return {
        "terminals": terminals,
        "crate": goals.crate,
        "core": goals.core,
        "extraction": 100 * goals.extraction // EXTRACTION_TICKS,
        "phase": goals.phase,
        "enemy_down": -(-enemy.down // TICK_RATE),
    }


def _laser(me: Body, enemy: Body, grid: Grid, sight: int) -> tuple[int, int, int, int] | None:
    if distance(me.x, me.y, enemy.x, enemy.y) > LASER_LENGTH + sight:
        return None
    return _part_in_sight(grid, (enemy.x, enemy.y, enemy.aim), me.x, me.y, sight)


@lru_cache(maxsize=64)  # A laser shows while the enemy waits, so it seldom moves.
def _laser_points(grid: Grid, x: float, y: float, aim: int) -> tuple[Point, ...]:
    dx, dy = cos(to_radians(aim)), sin(to_radians(aim))
    length = int(grid.ray(x, y, dx, dy, LASER_LENGTH))
    return tuple((x + dx * far, y + dy * far) for far in range(0, length, LASER_STEP))


@lru_cache(maxsize=64)  # Dozens of lines of sight, which are the same while both wait.
def _part_in_sight(
    grid: Grid, laser: tuple[float, float, int], eye_x: float, eye_y: float, sight: int
) -> tuple[int, int, int, int] | None:
    points = _laser_points(grid, *laser)
    for x1, y1 in points:
        if grid.sees(eye_x, eye_y, x1, y1, sight):
            for x2, y2 in reversed(points):
                if grid.sees(eye_x, eye_y, x2, y2, sight):
                    return round(x1), round(y1), round(x2), round(y2)
    return None


def _event_views(events: list[Event], me: Body, grid: Grid, sight: int) -> list[EventView]:
    views = []
    for event in events:
        if view := _event_view(event, me, grid, sight):
            views.append(view)
    return views


def _event_view(event: Event, me: Body, grid: Grid, sight: int) -> EventView | None:
    x, y = event.x, event.y
    if event.who == me.who or event.kind in ("ping", "bell") or _is_barrel(event):
        return _seen(me, event)  # The map shows where props are, and `goal` what became of them.
    if event.kind == "perk":
        return None
    if event.kind == "click":
        event = event._replace(kind="reload")
    if grid.sees(me.x, me.y, x, y, sight):
        return _seen(me, event)
    if event.kind == "beam" and event.to and grid.sees(me.x, me.y, *event.to, sight):
        # The trace shows where it ends, but gives away no more of its source than the sound.
        view = _seen(me, event)
        view["x"], view["y"] = roughly(x, y)
        return view
    if event.kind in ("phase", "death") or hears(me, event):
        view = _seen(me, Event(event.kind, event.who, *roughly(*source_of(event)), event.note))
        view["heard"] = True
        if event.kind == "phase":
            view["amount"] = event.amount
        return view
    return None


def _is_barrel(event: Event) -> bool:
    return event.kind == "blast" and event.note == "barrel"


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
