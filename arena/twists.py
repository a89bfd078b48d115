"""Twists: one change to a level, the same for both sides."""

from __future__ import annotations

from dataclasses import dataclass

from arena.rules import MEDKITS, STEP_EARSHOT


@dataclass(frozen=True)
class Twist:
    """The defaults change nothing."""

    title: str = ""
    text: str = ""
    minimap: bool = True
    step_earshot: int = STEP_EARSHOT
    medkits: int = MEDKITS
    grenades: int = 1


PLAIN = Twist()
TWISTS = {
    "no_minimap": Twist("Uncharted", "No minimap.", minimap=False),
    "loud_floors": Twist("Loud floors", "Running is heard from far off.", step_earshot=900),
    "soft_floors": Twist("Soft floors", "Nobody hears footsteps.", step_earshot=0),
    "one_medkit": Twist("Rationed", "One medkit each.", medkits=1),
    "three_grenades": Twist("Arsenal", "Three grenades each.", grenades=3),
    "bare_hands": Twist("Guns only", "No grenades or medkits.", medkits=0, grenades=0),
}


def twist_of(name: str) -> Twist:
    if name and name not in TWISTS:
        raise ValueError(f"There is no twist {name!r}, only {', '.join(TWISTS)}.")
    return TWISTS[name] if name else PLAIN
