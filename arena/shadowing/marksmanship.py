"""A player's aim and range, as the persona values that would give the same records.

The yardsticks are least-squares fits to scripted careers. `memorium likeness` shows when a change
to the weapons or the enemy has left them behind.
"""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from arena.records.behaviour import style_of
from arena.records.level_record import LevelRecord
from arena.terms import Style, WeaponName


class Yardstick(NamedTuple):
    accuracy: float
    """The share of shots that hit, at skill 0.5 and the usual distance."""
    per_skill: float
    per_pixel: float
    distance: int
    """The usual distance of a fight."""
    worth: float
    """How much one shot says about skill, where a rifle's is 1."""


YARDSTICKS: dict[WeaponName, Yardstick] = {
    "rifle": Yardstick(0.34, 0.2, 0.0, 240, 1.0),
    "shotgun": Yardstick(0.74, 0.29, 0.0, 200, 3.0),
    "railgun": Yardstick(0.45, 0.37, 0.0, 240, 5.0),
}
STYLE_DISTANCE: dict[Style | None, float] = {"rush": 0.8, "camp": 1.0, "kite": 1.15, None: 1.0}
ENEMY_DISTANCE: dict[WeaponName, float] = {"rifle": 1.0, "shotgun": 1.0, "railgun": 1.0}
"""The enemy has a say in the distance too."""
DOUBT = 40
"""So many rifle shots at skill 0.5 are counted in, so that a lucky few prove little."""
NEAREST, FURTHEST = 0.5, 1.6
RANGE_STEP = 0.1


def skill_of(fights: Sequence[LevelRecord]) -> float:
    above = shots = 0.0
    for fight in fights:
        usual = YARDSTICKS[fight.weapon]
        further = median(fight.ranges) - usual.distance if fight.ranges else 0
        expected = (usual.accuracy + usual.per_pixel * further) * fight.shots
        above += usual.worth * (fight.hits - expected) / usual.per_skill
        shots += usual.worth * fight.shots
    return round(min(max(0.5 + above / (shots + DOUBT), 0.0), 1.0), 2)


def range_of(fights: Sequence[LevelRecord]) -> float:
    """How far off they fight, where 1 is usual for their weapon and style."""
    scales = [median(fight.ranges) / _usual_distance(fight) for fight in fights if fight.ranges]
    scale = min(max(fmean(scales), NEAREST), FURTHEST) if scales else 1.0
    return round(round(scale / RANGE_STEP) * RANGE_STEP, 1)


def _usual_distance(fight: LevelRecord) -> float:
    distance = YARDSTICKS[fight.weapon].distance
    return distance * STYLE_DISTANCE[style_of(fight)] * ENEMY_DISTANCE[fight.enemy_weapon]
