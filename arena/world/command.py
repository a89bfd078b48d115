"""The one input through which the player, the enemy and scripted players all drive a body."""

import math
from typing import Final, NamedTuple

MOVE_MAX: Final = 100
AIM_STEPS: Final = 4096
AIM_STEP: Final = math.tau / AIM_STEPS
"""In radians. Dividing by a power of two loses nothing, so this is as exact as tau."""
NORTH: Final = AIM_STEPS * 3 // 4
SOUTH: Final = AIM_STEPS // 4

# FIRE, DASH and USE act while held; the others act on the tick that they go down.
FIRE: Final = 1
DASH: Final = 2
RELOAD: Final = 4
HEAL: Final = 8
USE: Final = 16
DECOY: Final = 32
GRENADE: Final = 64
MINE: Final = 128
ALL_BUTTONS: Final = 255


class Command(NamedTuple):
    move_x: int = 0
    """-MOVE_MAX to MOVE_MAX. A longer vector is shortened, so diagonals are no faster."""
    move_y: int = 0
    aim: int = 0
    """0 to AIM_STEPS - 1, clockwise on screen from east."""
    buttons: int = 0
    reach: int = 0
    """How far to throw a grenade or decoy; capped at THROW_RANGE."""
    rewind: int = 0
    """How many ticks old the picture was that the player aimed at; capped at MAX_REWIND."""


IDLE: Final = Command()


_whole = float.__round__  # What `round` calls, after a search that takes longer than the rounding.


def steer(dx: float, dy: float, facing: float, buttons: int, reach: int) -> Command:
    """The command for a move of at most unit length, and an aim in radians."""
    move_x, move_y = _whole(dx * MOVE_MAX), _whole(dy * MOVE_MAX)
    # Made twice a tick, and `Command(...)` takes nearly twice as long to come to the same.
    return tuple.__new__(Command, (move_x, move_y, to_aim(facing), buttons, reach, 0))


def to_aim(radians: float) -> int:
    return _whole(radians / AIM_STEP) % AIM_STEPS


def to_radians(aim: int) -> float:
    return aim * AIM_STEP
