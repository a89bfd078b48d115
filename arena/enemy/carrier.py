"""Following the core by ear, to be at the exit that its carrier is making for."""

from __future__ import annotations

from arena.enemy.perception import Noise
from arena.enemy.turn import Turn
from arena.maps import lane_of
from arena.rules import seconds
from arena.terms import Side

SET_OFF_Y = 900
"""South of this line, a carrier in the centre may yet take any lane."""
SILENCE = seconds(6)
"""After this long without a beep, it has guessed wrong."""


def heading(beep: Noise) -> Side | None:
    """The exit that a carrier heard there has chosen, if they have chosen."""
    lane = lane_of(beep.x)
    return lane if lane != "centre" or beep.y < SET_OFF_Y else None


def track_carrier(turn: Turn) -> None:
    """Choose the exit to guard. From the centre it hears all lanes, so silence sends it there."""
    mind = turn.mind
    if beep := turn.heard("beacon", "core"):
        mind.carrier_heard = turn.tick
        mind.side = heading(beep) or mind.side
    elif mind.carrier_heard is not None and turn.tick - mind.carrier_heard > SILENCE:
        mind.side = "centre"
