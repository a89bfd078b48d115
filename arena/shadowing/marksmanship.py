"""A player's reaction, aim and range, as the persona values that would give the same records.

The yardsticks are least-squares fits to five runs by each of 72 scripted players of known skill.
`memorium likeness` shows when a change to the weapons or the enemy has left them behind.
"""

from __future__ import annotations

from collections.abc import Sequence
from statistics import geometric_mean
from typing import NamedTuple

from arena.personas.senses import FASTEST, SLOWEST
from arena.records.observation import Observation
from arena.rules import TICK_RATE
from arena.terms import Style, WeaponName


class Yardstick(NamedTuple):
    accuracy: float
    """The share of shots that hit, at skill 0.5 and the usual distance."""
    per_skill: float
    per_pixel: float
    distance: int
    """The usual distance of a fight."""
    weight: float
    """How much one shot says about skill: the inverse of its variance."""


YARDSTICKS: dict[WeaponName, Yardstick] = {
    "rifle": Yardstick(0.36, 0.24, -0.0002, 200, 0.14),
    "shotgun": Yardstick(0.72, 0.31, 0.0, 195, 0.46),
    "railgun": Yardstick(0.41, 0.32, 0.0009, 225, 0.32),
}
STYLE_DISTANCE: dict[Style | None, float] = {"rush": 0.91, "camp": 1.0, "kite": 1.17, None: 1.0}
GUESS_WEIGHT = 45
"""Of the guess at skill that is made before any shot is counted. It is worth about 15 fights."""
ENOUGH_REACTIONS = 5
OWN_SAY = 0.5
"""The enemy has as much say in the distance of a fight as the player does."""
NEAREST, FURTHEST = 0.6, 1.6


def reaction_of(fights: Sequence[Observation]) -> int | None:
    """In milliseconds."""
    ticks = _reaction_ticks(fights)
    return None if ticks is None else round(1000 * ticks / TICK_RATE)


def skill_of(fights: Sequence[Observation]) -> float:
    """From their hits. Until there are many, a quick player is taken to aim well."""
    ticks = _reaction_ticks(fights)
    guess = 0.5 if ticks is None else (SLOWEST - ticks) / (SLOWEST - FASTEST)
    above, weight = (guess - 0.5) * GUESS_WEIGHT, float(GUESS_WEIGHT)
    for fight in fights:
        record, usual = fight.record, YARDSTICKS[fight.record.weapon]
        further = 0 if fight.distance is None else fight.distance - usual.distance
        expected = (usual.accuracy + usual.per_pixel * further) * record.shots
        above += usual.weight * (record.hits - expected) / usual.per_skill
        weight += usual.weight * record.shots
    return round(min(max(0.5 + above / weight, 0.0), 1.0), 2)


def range_of(fights: Sequence[Observation]) -> float:
    """How far off they fight, where 1 is usual for their weapon and style."""
    scales = [
        max(one.distance, 1) / _usual_distance(one) for one in fights if one.distance is not None
    ]
    scale: float = geometric_mean(scales or [1]) ** OWN_SAY
    return round(min(max(scale, NEAREST), FURTHEST), 1)


def _reaction_ticks(fights: Sequence[Observation]) -> int | None:
    """The lower quartile: slower shots also had to turn or close in, and the fastest are luck."""
    times = sorted(ticks for fight in fights for ticks in fight.record.reactions)
    if len(times) < ENOUGH_REACTIONS:
        return None
    # A command takes effect one tick after the picture that it answers.
    return min(max(times[len(times) // 4] - 1, FASTEST), SLOWEST)


def _usual_distance(fight: Observation) -> float:
    return YARDSTICKS[fight.record.weapon].distance * STYLE_DISTANCE[fight.style]
