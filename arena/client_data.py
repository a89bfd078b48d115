"""The rules as JSON, so that the browser holds no number of its own."""

from __future__ import annotations

from dataclasses import asdict
from functools import cache
from types import ModuleType
from typing import Any

from arena import rules
from arena.levels import definitions
from arena.levels.kinds import KINDS
from arena.maps import MAPS, zones
from arena.reads import READS
from arena.terms import CON_NAMES
from arena.weapons import WEAPONS
from arena.world import command
from arena.world.hearing import EARSHOT

BUTTONS = ("FIRE", "DASH", "RELOAD", "HEAL", "USE", "DECOY", "GRENADE", "MINE")


@cache
def client_data() -> dict[str, Any]:
    return {
        "rules": {
            **_constants(rules),
            **_constants(definitions),
            **_constants(zones),
            "MOVE_MAX": command.MOVE_MAX,
            "AIM_STEPS": command.AIM_STEPS,
            "STEP_EARSHOT": EARSHOT["step"],
        },
        "buttons": {name: getattr(command, name) for name in BUTTONS},
        "weapons": {name: asdict(weapon) for name, weapon in WEAPONS.items()},
        "maps": {map_id: asdict(arena) for map_id, arena in MAPS.items()},
        "levels": {str(number): _level(spec) for number, spec in definitions.LEVELS.items()},
        "reads": {
            kind: {
                "title": spec.title,
                "counter": spec.counter,
                "answer": spec.answer,
                "tell": spec.tell,
            }
            for kind, spec in READS.items()
        },
        "cons": CON_NAMES,
    }


def _level(spec: definitions.LevelSpec) -> dict[str, Any]:
    kind = KINDS[spec.kind]
    return {**asdict(spec), "objective": kind.objective, "respawns": kind.respawns}


def _constants(module: ModuleType) -> dict[str, float]:
    return {
        name: value
        for name, value in vars(module).items()
        if name.isupper() and isinstance(value, (int, float))
    }
