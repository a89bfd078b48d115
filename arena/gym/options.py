"""What may be chosen for an episode, in `gymnasium.make` or in `reset`."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from arena.levels.definitions import LEVELS
from arena.maps import DEFAULT_MAP, MAPS
from arena.plan import STRANGER, Plan, Setup
from arena.rules import TICK_RATE
from arena.terms import DIFFICULTIES, WEAPON_NAMES, Difficulty, WeaponName

FRAME_SKIP = 4
CHOICES: dict[str, Collection[Any]] = {
    "map_id": MAPS,
    "level": LEVELS,
    "difficulty": DIFFICULTIES,
    "weapon": WEAPON_NAMES,
}


@dataclass(frozen=True)
class EpisodeOptions:
    map_id: str = DEFAULT_MAP
    level: int = 1
    difficulty: Difficulty = "normal"
    weapon: WeaponName = "rifle"
    plan: Plan = STRANGER

    def changed(self, options: Mapping[str, Any] | None) -> EpisodeOptions:
        return replace(self, **{name: _checked(name, one) for name, one in (options or {}).items()})

    def setup(self, seed: int) -> Setup:
        return Setup(self.map_id, self.level, seed, self.weapon, self.plan, self.difficulty)


def checked_frame_skip(ticks: int) -> int:
    if ticks not in range(1, TICK_RATE + 1):
        raise ValueError(
            f"frame_skip is {ticks!r}, but must be a whole number from 1 to {TICK_RATE}."
        )
    return int(ticks)


def _checked(name: str, value: object) -> Any:
    if name == "plan":
        if not isinstance(value, Plan):
            raise ValueError(f"plan is {value!r}, but must be an arena.plan.Plan.")
        return value
    if name not in CHOICES:
        raise ValueError(f"There is no option {name!r}. There are {', '.join(CHOICES)} and plan.")
    # The choice is given back in place of the value, which may be one of NumPy's.
    for choice in CHOICES[name]:
        if choice == value:
            return choice
    allowed = ", ".join(map(repr, CHOICES[name]))
    raise ValueError(f"{name} is {value!r}, but must be one of {allowed}.")
