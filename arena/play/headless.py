"""Playing a level with a scripted player and no clock."""

from __future__ import annotations

from arena.personas import Persona, ScriptedPlayer
from arena.plan import Plan, Setup
from arena.play.attempt import start_level, step
from arena.play.snapshot import snapshot
from arena.records.level_record import LevelRecord
from arena.rules import RULES_VERSION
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
    level = start_level(Setup(map_id, number, seed, player.weapon, plan, difficulty, RULES_VERSION))
    while level.outcome is None:
        step(level, player.act(snapshot(level)))
    return level.record
