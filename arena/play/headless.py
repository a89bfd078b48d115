"""Playing a level with a persona or a bot, and no clock."""

from __future__ import annotations

from typing import Any

from arena.personas import Persona
from arena.plan import Plan, Setup
from arena.play.attempt import start_level, step
from arena.play.entrants import Entrant, enter
from arena.play.snapshot import snapshot
from arena.records.level_record import LevelRecord
from arena.terms import Difficulty


def play_level(
    persona: Entrant,
    plan: Plan,
    map_id: str,
    number: int,
    seed: int,
    runs_played: int = 0,
    difficulty: Difficulty = "normal",
    attempts_played: int = 0,
    **terms: Any,
) -> LevelRecord:
    """`terms` are further fields of the `Setup`, such as `perks`."""
    player = enter(persona, map_id, number, seed, runs_played, attempts_played)
    level = start_level(Setup(map_id, number, seed, player.weapon, plan, difficulty, **terms))
    brief = isinstance(persona, Persona)
    while level.outcome is None:
        step(level, player.act(snapshot(level, brief=brief)))
    return level.record
