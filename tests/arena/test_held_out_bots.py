"""The bots that are kept for measuring the enemy."""

import ast

import pytest

from arena.plan import STRANGER
from arena.play.bots import load_bot
from arena.play.headless import play_level
from tests.support.environment import ROOT

FILES = sorted((ROOT / "examples/bots/held_out").glob("*.py"))
BOTS = [path for path in FILES if path.stem != "keyboard_player"]


@pytest.mark.parametrize("path", BOTS, ids=lambda path: path.stem)
def test_each_finds_the_enemy_and_hits_it_and_repeats_itself_from_a_seed(path):
    bot = load_bot(path)
    first, again = (play_level(bot, STRANGER, "foundry", 1, seed=3) for _ in range(2))
    assert first.hits > 0
    assert first == again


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
