"""From a player's runs to their shadow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from arena.footwork.steps import Steps, steps_of
from arena.maps import MAPS
from arena.perks import PERKS
from arena.personas import Persona
from arena.personas.persona import LISTS
from arena.records.level_record import LevelRecord
from arena.records.observation import Observation, observe, was_fought
from arena.shadowing.ground import ways_of
from arena.shadowing.marksmanship import range_of, reaction_of, skill_of
from arena.shadowing.openings import sides_of, styles_of, weapons_of
from arena.shadowing.reflexes import (
    chases_of,
    dashes_of,
    dodge_of,
    heal_below_of,
    heeds_of,
    reload_of,
    share_thrown,
)

RUNS_NEEDED = 2
RUNS_STUDIED = 5
STRIDES_NEEDED = 300
PERKS_BROUGHT = 2
USES_NEEDED = 3


@dataclass(frozen=True)
class Shadow:
    persona: Persona
    fights: tuple[Observation, ...]
    """What it was fitted from, oldest first."""

    @property
    def map_id(self) -> str:
        """The map that it knows best. A tie goes to the one played last."""
        return Counter(fight.record.map_id for fight in reversed(self.fights)).most_common(1)[0][0]

    def for_fight(self, place: int) -> Persona:
        """The persona for a fight on its map, with its lists begun at some place."""
        lists: dict[str, Any] = {
            key: habit[place % len(habit) :] + habit[: place % len(habit)]
            for key in LISTS
            if isinstance(habit := getattr(self.persona, key), tuple)
        }
        ways = tuple(way for way in self.persona.ways if way.map_id == self.map_id)
        return replace(self.persona, ways=ways, **lists)


def fit(runs: Sequence[Sequence[LevelRecord]], name: str = "shadow") -> Shadow | None:
    """The shadow of the latest runs, given oldest first. None until there are enough."""
    fought = [[one for one in run if was_fought(one) and one.map_id in MAPS] for run in runs]
    studied = [run for run in fought if run][-RUNS_STUDIED:]
    if len(studied) < RUNS_NEEDED:
        return None
    fights = tuple(observe(record) for run in studied for record in run)
    persona = Persona(
        name,
        side=sides_of(fights),
        weapon=weapons_of(fights),
        style=styles_of(fights),
        dodge=dodge_of(fights),
        heal_below=heal_below_of(fights),
        reload=reload_of(fights),
        skill=skill_of(fights),
        reaction=reaction_of(fights),
        range=range_of(fights),
        dashes=dashes_of(fights),
        grenade=share_thrown(fights, "grenade"),
        mine=share_thrown(fights, "mine") or 0.0,
        decoy=share_thrown(fights, "decoy") or 0.0,
        chases=chases_of(fights),
        heeds=heeds_of(fights),
        perks=_favourite_perks(fights),
        ways=ways_of(fights),
        footwork=_footwork_of(fights),
    )
    return Shadow(persona, fights)


def _favourite_perks(fights: Sequence[Observation]) -> tuple[str, ...]:
    uses = Counter(name for fight in fights for name in fight.record.perks_used if name in PERKS)
    return tuple(name for name, count in uses.most_common(PERKS_BROUGHT) if count >= USES_NEEDED)


def _footwork_of(fights: Sequence[Observation]) -> Steps | None:
    steps = steps_of([spell for fight in fights for spell in fight.record.spells])
    return steps if len(steps.taken) >= STRIDES_NEEDED else None
