"""What the enemy knows before a fight, and the situations in which a habit may differ."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, get_args

from arena.records.observation import Observation
from arena.rules import HURT_BELOW
from arena.terms import WeaponName

Aftermath = Literal["death", "win", "hurt", "ambush"]
AFTERMATHS: tuple[Aftermath, ...] = get_args(Aftermath)


@dataclass(frozen=True)
class ComingFight:
    """The coming fight, and how the one before it went."""

    level: int = 1
    map_id: str | None = None
    after: tuple[Aftermath, ...] = ()
    enemy_weapon: WeaponName | None = None
    """In the fight before."""

    @property
    def situations(self) -> tuple[str, ...]:
        """Each is an aftermath or a map's id."""
        return (*self.after, self.map_id) if self.map_id else self.after


def aftermath(seen: Observation) -> tuple[Aftermath, ...]:
    record = seen.record
    won = record.outcome == "won"
    facts: dict[Aftermath, bool] = {
        "death": record.outcome == "died",
        "win": won,
        "hurt": won and record.lowest_hp < HURT_BELOW,
        "ambush": bool(seen.of("ambush")),
    }
    return tuple(name for name, holds in facts.items() if holds)
