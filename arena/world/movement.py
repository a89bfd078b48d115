"""The one movement rule. The browser predicts with a step-for-step copy of it.

It uses only arithmetic that IEEE 754 fixes exactly, and rounds positions to eighths of a pixel,
so both copies agree to the last bit and a snapshot carries a position without loss.
"""

from __future__ import annotations

from math import floor, sqrt

from arena.maps.grid import Grid, cell_at
from arena.rules import (
    BODY_RADIUS,
    CARRY_SPEED,
    DASH_SPEED,
    DASH_TICKS,
    DASH_WAIT,
    RUN_SPEED,
)
from arena.world.command import DASH, MOVE_MAX, Command
from arena.world.state import Body, Device

TOUCHING = float(BODY_RADIUS * BODY_RADIUS)


def move(body: Body, command: Command, grid: Grid) -> None:
    """Advance a body's position and dash by one tick."""
    x, y = command.move_x / MOVE_MAX, command.move_y / MOVE_MAX
    length = sqrt(x * x + y * y)
    if body.dash_wait:
        body.dash_wait -= 1
    if command.buttons & DASH and length and not body.dash_wait and not body.carrying:
        body.dash, body.dash_wait = DASH_TICKS, DASH_WAIT
        body.dash_x = _eighths(x / length * DASH_SPEED)
        body.dash_y = _eighths(y / length * DASH_SPEED)

    if body.dash:
        body.dash -= 1
        # In halves, each shorter than the radius, so that the centre never enters a tile.
        slide(body, body.dash_x / 2, body.dash_y / 2, grid)
        slide(body, body.dash_x / 2, body.dash_y / 2, grid)
    elif length:
        speed = CARRY_SPEED if body.carrying else RUN_SPEED
        if length > 1.0:
            speed /= length
        slide(body, x * speed, y * speed, grid)


def slide(body: Body | Device, dx: float, dy: float, grid: Grid) -> None:
    x, y = body.x + dx, body.y + dy
    for left, top, right, bottom in grid.obstacles[cell_at(x, y)]:
        away_x = x - left if x < left else x - right if x > right else 0.0
        away_y = y - top if y < top else y - bottom if y > bottom else 0.0
        squared = away_x * away_x + away_y * away_y
        if 0.0 < squared < TOUCHING:
            gap = sqrt(squared)
            push = (BODY_RADIUS - gap) / gap
            x += away_x * push
            y += away_y * push
    body.x, body.y = _eighths(x), _eighths(y)


def _eighths(value: float) -> float:
    return floor(value * 8.0 + 0.5) * 0.125
