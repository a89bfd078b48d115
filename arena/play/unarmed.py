"""Extraction without a shot fired, to measure how far walking alone gets a player."""

from __future__ import annotations

from arena.dice import Dice, derive_seed
from arena.levels.definitions import LEVELS
from arena.maps import ArenaMap
from arena.plan import Setup
from arena.play.attempt import start_level, step
from arena.play.snapshot import snapshot
from arena.records.level_record import LevelRecord
from arena.rules import EXIT_RADIUS, HEAL_HP, MAX_HP
from arena.steering.intent import Intent
from arena.terms import SIDES, WEAPON_NAMES, Difficulty, Point
from arena.world.command import HEAL, Command
from arena.world.views import Snapshot

EXTRACTION = next(spec.number for spec in LEVELS.values() if spec.kind == "extraction")


def run_the_core(map_id: str, seed: int, difficulty: Difficulty = "normal") -> LevelRecord:
    """Take the shortest way to an exit drawn from the seed, and circle in it under fire."""
    dice = Dice(derive_seed(seed, "carrier"))
    side, weapon = dice.pick(SIDES), dice.pick(WEAPON_NAMES)
    level = start_level(Setup(map_id, EXTRACTION, seed, weapon, difficulty=difficulty))
    command = Command()
    while level.outcome is None:
        command = _carry(snapshot(level), level.arena, level.arena.exits[side], command)
        step(level, command)
    return level.record


def _carry(view: Snapshot, arena: ArenaMap, door: Point, last: Command) -> Command:
    me, enemy = view["me"], view["enemy"]
    intent = Intent(arena, me["x"], me["y"], me["aim"], last.buttons)
    if view["goal"]["core"]:
        intent.go(arena.core)
    elif intent.gap(door) > EXIT_RADIUS * 0.7:
        intent.go(door)
    elif enemy:
        intent.circle(door, 0.1, 1.0)
    if enemy:
        intent.watch((enemy["x"], enemy["y"]))  # A shotgun's plate covers the front.
    elif me["hp"] <= MAX_HP - HEAL_HP and not me["heal"]:
        intent.tap(HEAL)
    return intent.command()
