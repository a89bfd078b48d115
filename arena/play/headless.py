"""Playing a level with a scripted player and no clock."""

from __future__ import annotations

from arena.personas import Persona, ScriptedPlayer
from arena.plan import Plan, Setup
from arena.play.attempt import start_level, step
from arena.play.controllers import Scripted
from arena.records.level_record import LevelRecord
from arena.terms import Difficulty


def play_level(
    persona: Persona,
    plan: Plan,
    map_id: str,
    number: int,
    seed: int,
    runs_played: int = 0,
    difficulty: Difficulty = "normal",
    attempts_played: int = 0,
) -> LevelRecord:
    player = ScriptedPlayer(persona, map_id, number, seed, runs_played, attempts_played)
    setup = Setup(map_id, number, seed, player.weapon, plan, difficulty)
    level = start_level(setup, Scripted(player.state))
    while level.outcome is None:
        step(level)
    return level.record
