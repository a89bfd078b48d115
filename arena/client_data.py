"""The rules as JSON, so that the browser holds no number of its own."""

from __future__ import annotations

from dataclasses import asdict
from functools import cache
from typing import Any

from arena import rules
from arena.levels import definitions
from arena.levels.kinds import KINDS
from arena.maps import MAPS, zones
from arena.perks import PERKS
from arena.reads import READS
from arena.rulebook import rules_of
from arena.terms import CON_NAMES
from arena.twists import TWISTS
from arena.world import command

BUTTONS = ("FIRE", "DASH", "RELOAD", "HEAL", "USE", "DECOY", "GRENADE", "MINE")


@cache
def client_data(version: int = rules.RULES_VERSION) -> dict[str, Any]:
    """For a level that is played under that version of the rules."""
    played = asdict(rules_of(version))
    return {
        "rules": {
            **_numbers(vars(rules) | vars(definitions) | vars(zones)),
            **_numbers({name.upper(): value for name, value in played.items()}),
            "RULES_VERSION": version,
            "MOVE_MAX": command.MOVE_MAX,
            "AIM_STEPS": command.AIM_STEPS,
        },
        "buttons": {name: getattr(command, name) for name in BUTTONS},
        "weapons": played["weapons"],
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
        "perks": {
            name: {key: getattr(perk, key) for key in ("title", "text", "control", "reach")}
            for name, perk in PERKS.items()
        },
        "twists": {name: asdict(twist) for name, twist in TWISTS.items()},
    }


def _level(spec: definitions.LevelSpec) -> dict[str, Any]:
    kind = KINDS[spec.kind]
    return {**asdict(spec), "objective": kind.objective, "respawns": kind.respawns}


def _numbers(named: dict[str, Any]) -> dict[str, float]:
    return {name: n for name, n in named.items() if name.isupper() and type(n) in (int, float)}
