"""Choosing which of its owner's steps a shadow takes next.

It follows one of their spells until that ends or no longer suits, and then joins another at a
moment like the present one. So it keeps their beat, and whatever else they did in order.
"""

from __future__ import annotations

from arena.dice import Dice
from arena.footwork.steps import Steps
from arena.footwork.strides import STRIDE
from arena.terms import WeaponName

ASTRAY = 200
"""A spell no longer suits once its range is out by this many pixels."""
TRIES = 8
"""It joins the likest of this many moments. The likest of all would always be the same few."""
OTHER_DEPTH = 40
"""Closing in where it gives ground, or the like, counts as so many pixels of range."""


def next_place(
    steps: Steps, last: int | None, gap: float, weapon: WeaponName, reaction: int, dice: Dice
) -> int:
    """In `steps.taken`. With no last one, it joins a spell that is as old as its reaction time."""
    if last is None:
        places, depth = steps.places_at(round(reaction / STRIDE), weapon), None
    elif (following := steps.after(last)) and abs(following.gap - gap) <= ASTRAY:
        return last + 1
    else:
        gait, depth = steps.taken[last].leads_to
        places = steps.places_like(gait, weapon)

    def unlikeness(place: int) -> float:
        step = steps.taken[place]
        turned = depth is not None and step.depth != depth
        return abs(step.gap - gap) + OTHER_DEPTH * turned

    return min((dice.pick(places) for _ in range(TRIES)), key=unlikeness)
