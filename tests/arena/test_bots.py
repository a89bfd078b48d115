"""Bots in files: loading them, playing them, and naming their mistakes."""

import re
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from arena.personas import load_persona
from arena.plan import STRANGER, Setup
from arena.play.attempt import start_level, step
from arena.play.bots import BotError, load_bot
from arena.play.controllers import Scripted
from arena.play.entrants import enter
from arena.play.headless import play_level
from memory.evaluation.trials import Experiment, run_history
from tests.support.bots import bot_text, write_bot
from tests.support.environment import ROOT

WITH_A_SIBLING = """\
from __future__ import annotations
from dataclasses import dataclass
from arena.world.command import Command
import legs

@dataclass
class Bot:
    map_id: str
    level: int
    seed: int
    weapon: str = legs.WEAPON

    def act(self, snapshot):
        from parts.eyes import AIM
        return Command(aim=AIM)
"""


def play(bot):
    return play_level(bot, STRANGER, "foundry", 1, seed=1)


def with_siblings(folder, weapon, aim):
    (folder / "parts").mkdir(parents=True)
    (folder / "legs.py").write_text(f"WEAPON = {weapon!r}")
    (folder / "parts/eyes.py").write_text(f"AIM = {aim}")
    return load_bot(write_bot(folder, WITH_A_SIBLING))


def test_the_bot_in_the_docs_fights(tmp_path):
    page = (ROOT / "docs/build-on-it.md").read_text(encoding="utf-8")
    example = re.search(r"`turret.py`.*?```python\n(.*?)```", page, re.DOTALL)[1]
    assert play(load_bot(write_bot(tmp_path, example))).hits > 0


def test_a_bot_that_wraps_a_persona_plays_the_very_level_that_the_persona_does(tmp_path):
    text = (
        "from functools import partial\n"
        "from arena.personas import ScriptedPlayer, load_persona\n"
        "Bot = partial(ScriptedPlayer, load_persona('brawler'))\n"
    )
    player = enter(load_persona("brawler"), "foundry", 1, 1)
    level = start_level(Setup("foundry", 1, 1, player.weapon), Scripted(player.state))
    while level.outcome is None:
        step(level)
    assert play(load_bot(write_bot(tmp_path, text))) == level.record


def test_two_bots_each_import_their_own_siblings_and_leave_none_behind(tmp_path):
    path = list(sys.path)
    bots = with_siblings(tmp_path / "a", "rifle", 1), with_siblings(tmp_path / "b", "railgun", 2)
    players = [enter(bot, "foundry", 1, 1) for bot in bots]
    played = [(player.weapon, player.act({}).aim) for player in players * 2]
    assert played == [("rifle", 1), ("railgun", 2)] * 2
    assert (sys.path, {"legs", "parts", "parts.eyes"} & sys.modules.keys()) == (path, set())


def test_a_bot_plays_alike_in_a_process_that_was_spawned(tmp_path):
    bot = with_siblings(tmp_path, "shotgun", 0)
    experiment = Experiment(bot, 1, arms=("blank",), remembered_runs=0)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert pool.submit(run_history, experiment, 0).result() == run_history(experiment, 0)


def test_a_file_saved_with_a_byte_order_mark_and_named_like_a_module_plays(tmp_path):
    path = tmp_path / "random.py"
    path.write_text(f"from random import Random\n{bot_text()}", "utf-8-sig", newline="\r\n")
    assert play(load_bot(path)).weapon == "rifle"


def test_what_a_bot_prints_goes_to_standard_error(tmp_path, capsys):
    bot = load_bot(write_bot(tmp_path, bot_text("print('here') or Command()")))
    enter(bot, "foundry", 1, 1).act({})
    assert capsys.readouterr() == ("", "here\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x = 1\nclass Bot(\n", "SyntaxError: '(' was never closed\n  mine.py, line 2: class Bot("),
        ("x = 1\0", "null bytes"),
        ("import nothing_at_all", "No module named 'nothing_at_all'\n  mine.py, line 1: import"),
        ("class Robot: ...", "defines no class Bot"),
        ("class Bot: ...", "Bot(map_id, level, seed) failed. TypeError: Bot() takes no arguments"),
        (bot_text(weapon="'bow'"), "weapon is 'bow', but must be one of 'rifle', 'shotgun'"),
        (bot_text().replace("def act", "def think"), "no method act"),
        (bot_text("None"), "act returned None, but must return"),
        (bot_text("(0, 0, 0, 0, 0, 0)"), "act returned (0, 0, 0, 0, 0, 0), but"),
        (bot_text("Command(101)"), "move_x is 101, but must be a whole number from -100 to 100"),
        (bot_text("Command(aim=1.5)"), "aim is 1.5, but must be a whole number from 0 to 4095"),
        (bot_text("Command(buttons=256)"), "buttons is 256"),
        (bot_text("Command(reach=-1)"), "reach is -1"),
        (bot_text("Command(rewind=8)"), "rewind is 8, but must be 0."),
        (bot_text("snapshot['foe']"), "KeyError: 'foe'\n  mine.py, line 8: return snapshot['foe']"),
        (bot_text("Command._make([])"), "mine.py, line 8: return Command._make([])"),
        (bot_text("__import__('sys').exit(3)"), "SystemExit: 3"),
    ],
)
def test_a_bad_bot_is_refused_with_its_file_and_the_cause(tmp_path, text, cause):
    path = write_bot(tmp_path, text)
    with pytest.raises(BotError, match=f"(?s)^{re.escape(str(path))}: .*{re.escape(cause)}"):
        play(load_bot(path))


def test_a_mistake_in_a_sibling_is_shown_there(tmp_path):
    (tmp_path / "legs.py").write_text("def walk():\n    return 1 / 0\n")
    with pytest.raises(BotError, match=r"legs.py, line 2: return 1 / 0"):
        play(load_bot(write_bot(tmp_path, f"import legs\n{bot_text('legs.walk()')}")))


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone.py", "no such file"), ("folder.py", "cannot be read"), ("camper.toml", "not a bot")],
)
def test_a_path_that_holds_no_bot_is_refused(tmp_path, name, cause):
    (tmp_path / "folder.py").mkdir()
    with pytest.raises(BotError, match=f"{name}: {cause}"):
        load_bot(tmp_path / name)
