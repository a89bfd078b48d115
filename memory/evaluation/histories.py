"""Building the memories that are put to the test."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from arena.dice import derive_seed
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.personas import Persona
from arena.personas.persona import DODGES, RELOADS
from arena.plan import Plan
from arena.play.headless import play_level
from arena.records.level_record import LevelRecord
from arena.rules import LIVES
from arena.terms import SIDES, STYLES, WEAPON_NAMES
from memory.habits.profile import study
from memory.habits.read_detection import Run
from memory.strategy.pipeline import decide

T = TypeVar("T")


def map_of(history: int) -> str:
    return list(MAPS)[history % len(MAPS)]


def briefing_plan(runs: Sequence[Run]) -> Plan:
    return decide(study(runs))


def play_run(persona: Persona, past: Sequence[Run], map_id: str, seed: int) -> list[LevelRecord]:
    """A whole run as the game would hold it: three lives, and a new plan after each attempt."""
    records: list[LevelRecord] = []
    plan, level, lives = briefing_plan(past), 1, LIVES
    while lives and level in LEVELS:
        attempt_seed = derive_seed(seed, "attempt", len(records))
        records.append(play_level(persona, plan, map_id, level, attempt_seed, len(past)))
        if records[-1].outcome == "won":
            level += 1
        else:
            lives -= 1
        if level in LEVELS:
            plan = decide(study([*past, records]), level, map_id)
    return records


def play_history(persona: Persona, runs: int, map_id: str, seed: int) -> list[Run]:
    history: list[Run] = []
    for number in range(runs):
        history.append(play_run(persona, history, map_id, derive_seed(seed, "run", number)))
    return history


def opposite(persona: Persona, history: int) -> Persona:
    """A persona whose every habit differs. Histories take turns among the ways to differ."""
    heal_below = persona.heal_below
    return replace(
        persona,
        weapon=_another(persona.weapon, WEAPON_NAMES, history),
        side=_another(persona.side, SIDES, history // 2),
        style=_another(persona.style, STYLES, history // 4),
        dodge=_another(persona.dodge, DODGES, 0),
        reload=_another(persona.reload, RELOADS, 0),
        heal_below=None if heal_below is None else 0 if heal_below else 60,
        bluff_after=None,
    )


def _another(habit: T | None, options: Sequence[T], turn: int) -> T | None:
    others = [option for option in options if option != habit]
    return None if habit is None else others[turn % len(others)]
