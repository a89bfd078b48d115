"""The Reckoning of a showdown."""

import pytest

from arena.difficulty import APTITUDES
from arena.plan import Setup
from arena.play.attempt import start_level, step
from arena.play.level import Level
from arena.play.snapshot import snapshot
from arena.storage import dump, load
from tests.arena.staging import STUDIED

SHADOW = 'weapon = "railgun"\nperks = ["possum"]'


def reckoning(showdown=SHADOW):
    return start_level(Setup("foundry", 5, 1, "rifle", STUDIED, showdown=showdown))


def win_a_phase(level):
    level.world.enemy.hp -= 34
    step(level)
    while level.world.enemy.down:
        step(level)


def test_it_holds_no_read_back_for_a_later_phase():
    plain, showdown = reckoning(""), reckoning()
    for _ in range(2):
        assert sum(play.active for play in plain.minds["enemy"].plays) == 1
        assert all(play.active for play in showdown.minds["enemy"].plays)
        win_a_phase(plain)
        win_a_phase(showdown)


def test_its_last_phase_is_the_players_shadow_which_a_save_keeps():
    level = reckoning()
    win_a_phase(level)
    assert level.minds
    win_a_phase(level)
    level = load(Level, dump(level))
    kit = snapshot(level, "enemy")["kit"]
    assert not level.minds
    assert (kit["weapon"], kit["perks"]) == ("railgun", {"possum": 0})
    level.world.enemy.hp = 0
    step(level)
    assert level.outcome == "won"


@pytest.mark.parametrize("difficulty", APTITUDES)
def test_the_shadow_aims_and_reacts_as_the_difficulty_says_however_good_its_owner(difficulty):
    ace = f"{SHADOW}\nskill = 1.0\nreaction = 100"
    level = start_level(Setup("foundry", 5, 1, "rifle", difficulty=difficulty, showdown=ace))
    hands = level.minds["enemy"].tracker
    win_a_phase(level)
    win_a_phase(level)
    borrowed = level.controllers["enemy"].state.awareness.tracker
    assert borrowed.reaction == hands.reaction == APTITUDES[difficulty].reaction
    assert (borrowed.lag, borrowed.error) == (hands.lag, hands.error)
