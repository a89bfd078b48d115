"""The bots that are kept for measuring the enemy."""

import ast

import pytest

from arena.maps import MAPS
from arena.maps.grid import centre_of
from arena.plan import STRANGER, Setup
from arena.play.attempt import start_level, step
from arena.play.bots import load_bot
from arena.play.controllers import Person
from arena.play.entrants import enter
from arena.play.headless import play_level
from arena.play.snapshot import snapshot
from tests.support.environment import ROOT

FILES = sorted((ROOT / "examples/bots/held_out").glob("*.py"))
BOTS = [path for path in FILES if path.stem != "keyboard_player"]


@pytest.mark.parametrize("path", BOTS, ids=lambda path: path.stem)
def test_each_finds_the_enemy_and_hits_it_and_repeats_itself_from_a_seed(path):
    bot = load_bot(path)
    first, again = (play_level(bot, STRANGER, "foundry", 1, seed=3) for _ in range(2))
    assert first.hits > 0
    assert first == again


@pytest.mark.parametrize("map_id", MAPS)
def test_eight_keys_reach_the_core_from_all_over_the_map(map_id):
    bot, stuck = load_bot(BOTS[0]), []
    for cell in MAPS[map_id].grid.floor[::37]:
        hands = enter(bot, map_id, 4, cell)
        level = start_level(Setup(map_id, 4, cell, hands.weapon), enemy=Person())
        body = level.world.player
        body.x, body.y = centre_of(cell)
        while not body.carrying and level.tick < 500:
            step(level, hands.act({**snapshot(level), "enemy": None}))
        if not body.carrying:
            stuck.append((body.x, body.y))
    assert stuck == []


def test_none_borrows_from_the_personas_or_the_enemy():
    imported = set()
    for path in FILES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                imported.add(node.module)
            elif isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
    assert {name for name in imported if name.startswith("arena")} == {
        *("arena.maps", "arena.maps.grid", "arena.rules", "arena.weapons"),
        *("arena.world.command", "arena.world.views"),
    }
