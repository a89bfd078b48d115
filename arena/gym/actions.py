"""From an action, which is one choice from each of four lists, to a command."""

from __future__ import annotations

from math import cos, radians, sin

import numpy as np
from numpy.typing import ArrayLike

from arena.gym.senses import AgentSenses
from arena.rules import THROW_RANGE
from arena.world.command import (
    DASH,
    DECOY,
    FIRE,
    GRENADE,
    HEAL,
    MINE,
    RELOAD,
    USE,
    Command,
    steer,
)

MOVES = ("stand", "goal", *range(0, 360, 45))
AIMS = (0, -3, 3, -7, 7, -12, 12)
BUTTONS = {
    "none": 0,
    "dash": DASH,
    "reload": RELOAD,
    "heal": HEAL,
    "use": USE,
    "grenade": GRENADE,
    "mine": MINE,
    "decoy": DECOY,
}
ACTIONS = {"move": MOVES, "aim": AIMS, "fire": (False, True), "button": tuple(BUTTONS)}
"""What each number of an action chooses from. Angles are degrees clockwise from the facing."""

_MEANINGS = {
    (move, aim, fire, button): (walk, radians(turn), fire * FIRE | pressed)
    for move, walk in enumerate(MOVES)
    for aim, turn in enumerate(AIMS)
    for fire in (0, 1)
    for button, pressed in enumerate(BUTTONS.values())
}


def command_for(action: ArrayLike, senses: AgentSenses) -> Command:
    try:
        walk, turn, buttons = _MEANINGS[tuple(np.asarray(action).tolist())]
    except (KeyError, TypeError, ValueError):
        parts = ", ".join(f"{name} (0 to {len(one) - 1})" for name, one in ACTIONS.items())
        raise ValueError(f"The action is {action!r}, but must be whole numbers: {parts}.") from None
    if isinstance(walk, int):
        angle = senses.facing + radians(walk)
        dx, dy = cos(angle), sin(angle)
    else:
        dx, dy = senses.way if walk == "goal" else (0.0, 0.0)
    return steer(dx, dy, senses.facing + turn, buttons, min(int(senses.range), THROW_RANGE))
