"""What a level shows: to the player, only what they can see or hear."""

from __future__ import annotations

from math import cos, sin

from arena.enemy.belief import likeliest
from arena.enemy.priorities import alert_of
from arena.levels.definitions import EXTRACTION_TICKS
from arena.maps.grid import distance
from arena.maps.zones import roughly
from arena.play.level import Level
from arena.rules import BLAST_RADIUS, TICK_RATE
from arena.terms import Alert
from arena.world.command import to_radians
from arena.world.hearing import hears
from arena.world.state import Body, Device, Event
from arena.world.views import EnemyView, EventView, GoalView, MindView, Snapshot

LASER_LENGTH = 700
LASER_STEP = 25


def snapshot(level: Level) -> Snapshot:
    world, me = level.world, level.world.player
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
        "enemy": _enemy_view(world.enemy) if level.enemy_in_sight else None,
        "alert": _alert(level),
        "bullets": [
            (b.id, round(b.x), round(b.y), b.aim, 0 if b.who == "player" else 1 + b.marked)
            for b in world.bullets
            if b.who == "player" or _sees(level, b.x, b.y)
        ],
        "devices": [
            {
                "id": d.id,
                "kind": d.kind,
                "who": d.who,
                "x": round(d.x),
                "y": round(d.y),
                "timer": d.timer,
            }
            for d in world.devices
            if _shows(level, d)
        ],
        "laser": _laser(level) if level.mind.laser and not world.enemy.down else None,
        "goal": _goal_view(level),
        "belief": likeliest(level.mind.belief) if level.goals.belief else None,
        "events": [view for event in world.events if (view := _event_view(level, event))],
    }


def mind_view(level: Level) -> MindView:
    mind, enemy = level.mind, level.world.enemy
    if level.shadow:
        return {
            "enemy": _enemy_view(enemy),
            "sees_player": level.enemy_in_sight,
            "heard": [],
            "belief": [],
            "doing": "fighting" if level.enemy_in_sight else "following its habits",
            "read": None,
        }
    return {
        "enemy": None if enemy.down else _enemy_view(enemy),
        "sees_player": not enemy.down and level.tick - mind.tracker.last_seen <= 1,
        "heard": [(round(noise.x), round(noise.y)) for _, noise in mind.inbox],
        "belief": likeliest(mind.belief),
        "doing": "down" if enemy.down else mind.doing,
        "read": None if enemy.down else mind.playing,
    }


def _alert(level: Level) -> Alert:
    if level.shadow:
        return "locked" if level.enemy_in_sight else "searching"
    return "down" if level.world.enemy.down else alert_of(level.mind, level.tick)


def _sees(level: Level, x: float, y: float) -> bool:
    me = level.world.player
    return distance(me.x, me.y, x, y) <= level.spec.sight and level.arena.grid.clear(
        me.x, me.y, x, y
    )


def _shows(level: Level, device: Device) -> bool:
    me = level.world.player
    # A grenade's ring is a warning, so it shows from behind a corner too.
    near = device.kind == "grenade" and distance(me.x, me.y, device.x, device.y) < BLAST_RADIUS * 2
    return device.who == "player" or near or _sees(level, device.x, device.y)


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


def _goal_view(level: Level) -> GoalView:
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
        "enemy_down": -(-level.world.enemy.down // TICK_RATE),
    }


def _laser(level: Level) -> tuple[int, int, int, int] | None:
    enemy, me = level.world.enemy, level.world.player
    if distance(me.x, me.y, enemy.x, enemy.y) > LASER_LENGTH + level.spec.sight:
        return None
    dx, dy = cos(to_radians(enemy.aim)), sin(to_radians(enemy.aim))
    length = int(level.arena.grid.ray(enemy.x, enemy.y, dx, dy, LASER_LENGTH))
    points = [(enemy.x + dx * far, enemy.y + dy * far) for far in range(0, length, LASER_STEP)]
    first = next((point for point in points if _sees(level, *point)), None)
    if first is None:
        return None
    last = next(point for point in reversed(points) if _sees(level, *point))
    return round(first[0]), round(first[1]), round(last[0]), round(last[1])


def _event_view(level: Level, event: Event) -> EventView | None:
    x, y = event.x, event.y
    if event.who == "player" or event.kind == "ping" or _sees(level, x, y):
        return _seen(event)
    if event.kind == "beam" and event.to and _sees(level, *event.to):
        # The trace shows where it ends, but gives away no more of its source than the sound.
        view = _seen(event)
        view["x"], view["y"] = roughly(x, y)
        return view
    if event.kind in ("phase", "death") or hears(level.world.player, event):
        view = _seen(Event(event.kind, event.who, *roughly(x, y), event.note))
        view["heard"] = True
        if event.kind == "phase":
            view["amount"] = event.amount
        return view
    return None


def _seen(event: Event) -> EventView:
    view: EventView = {
        "kind": event.kind,
        "who": event.who,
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
