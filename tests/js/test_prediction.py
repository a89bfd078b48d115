"""The browser's copy of the rules, against vectors that the Python rules make on the spot."""

import json
import math
import random
import subprocess
from pathlib import Path

import pytest

from arena.client_data import client_data
from arena.maps import MAPS
from arena.maps.grid import centre_of
from arena.plan import Setup
from arena.play.attempt import start_level
from arena.play.snapshot import snapshot
from arena.weapons import WEAPONS
from arena.world.command import AIM_STEPS, DASH, FIRE, HEAL, MOVE_MAX, RELOAD, Command
from arena.world.physics import advance

HERE = Path(__file__).parent
TICKS = 1200
PREDICTED = {"dash", "shot", "charge", "reload", "heal", "cancel"}


def commands(dice):
    """Keys and sticks held for a while, so that the body runs into walls and along them."""
    while True:
        keys = [dice.choice([-MOVE_MAX, 0, MOVE_MAX]) for _ in "xy"]
        stick = [dice.randint(-MOVE_MAX, MOVE_MAX) for _ in "xy"]
        buttons = sum(button for button in (FIRE, DASH, RELOAD, HEAL) if dice.random() < 0.25)
        held = Command(*dice.choice([keys, stick]), dice.randrange(AIM_STEPS), buttons)
        yield from [held] * dice.choice([1, 2, 5, 20, 50])


def script(map_id, weapon, *, carrying):
    dice = random.Random(f"{map_id} {weapon} {carrying}")
    level = start_level(Setup(map_id, 1, 1, weapon))
    world, grid = level.world, level.arena.grid
    world.enemy.down = TICKS
    world.player.hp, world.player.carrying = 10, carrying
    world.player.x, world.player.y = centre_of(dice.choice(grid.floor))
    made = {"map": map_id, "start": snapshot(level), "commands": [], "truths": [], "rays": []}
    for _, command in zip(range(TICKS), commands(dice), strict=False):
        advance(world, command, Command(), grid)
        made["commands"].append(command)
        made["truths"].append(snapshot(level))
        angle = dice.uniform(0, math.tau)
        made["rays"].append([world.player.x, world.player.y, math.cos(angle), math.sin(angle), 600])
    return made


@pytest.fixture(scope="module")
def scripts():
    return [
        script(map_id, weapon, carrying=carrying)
        for map_id in MAPS
        for weapon, carrying in [*((name, False) for name in WEAPONS), ("rifle", True)]
    ]


def node(*arguments, given=None):
    done = subprocess.run(
        ["node", *arguments], input=given, capture_output=True, text=True, check=False, timeout=300
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def predict(scripts, **changes):
    given = {"arena": client_data(), "scripts": [each | changes for each in scripts]}
    return json.loads(node(HERE / "predict.js", given=json.dumps(given)))


@pytest.fixture(scope="module")
def unaided(scripts):
    """Each script with what the client made of it, never having heard from the server."""
    return list(zip(scripts, predict(scripts, truths=None), strict=True))


def test_predicted_movement_and_gun_timers_agree_to_the_last_bit(unaided):
    for made, result in unaided:
        for truth, tick in zip(made["truths"], result["ticks"], strict=True):
            assert {name: tick["body"][name] for name in truth["me"]} == truth["me"]


def test_predicted_events_are_those_that_the_rules_emit(unaided):
    met = set()
    for made, result in unaided:
        for truth, tick in zip(made["truths"], result["ticks"], strict=True):
            kinds = [event["kind"] for event in truth["events"] if event["kind"] in PREDICTED]
            assert tick["deeds"] == kinds
            met.update(kinds)
    assert met == PREDICTED


def test_drawn_shots_stop_where_real_ones_do(unaided):
    for made, result in unaided:
        assert result["rays"] == [MAPS[made["map"]].grid.ray(*ray) for ray in made["rays"]]


def test_late_snapshots_confirm_the_prediction_without_moving_it(scripts, unaided):
    for late, (_, alone) in zip(predict(scripts, lag=7), unaided, strict=True):
        assert late["ticks"] == alone["ticks"]
        assert {(shift["x"], shift["y"]) for shift in late["shifts"]} == {(0, 0)}


@pytest.mark.parametrize("suite", sorted(path.name for path in HERE.glob("*.test.js")))
def test_javascript_suite_passes(suite):
    assert "# fail 0" in node("--test", "--test-reporter=tap", HERE / suite)
