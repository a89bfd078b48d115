"""The browser predicts no perk, so what one does reaches it a round trip late."""

import json
from math import dist

import pytest

from arena.client_data import client_data
from arena.plan import Setup
from arena.play.attempt import start_level, step
from arena.play.controllers import Person
from arena.play.snapshot import snapshot
from arena.world.command import DASH, DECOY, FIRE, IDLE, MOVE_MAX, NORTH, RELOAD, Command
from tests.js.test_prediction import HERE, node

LAG = 6
THROW = Command(aim=NORTH, buttons=DECOY, reach=70)
SCENES = {
    "sleight": [Command(MOVE_MAX, buttons=DASH), *[Command(buttons=FIRE)] * 25],
    "switch": [THROW, *[IDLE] * 15, THROW],
    "double": [THROW, *[IDLE] * 40],
    "dry_click": [Command(buttons=RELOAD)],
}


def script(perk):
    level = start_level(Setup("foundry", 1, 1, "rifle", perks=(perk,)), enemy=Person())
    if perk == "sleight":
        level.world.player.ammo = 0
    commands = SCENES[perk] + [IDLE] * 3 * LAG
    made = {"map": "foundry", "start": snapshot(level), "commands": commands, "truths": []}
    for command in commands:
        step(level, command)
        made["truths"].append(snapshot(level))
    return made


@pytest.fixture(scope="module")
def scenes():
    """For each perk, the server's snapshots and the browser's pictures."""
    scripts = [script(perk) for perk in SCENES]
    given = json.dumps({"arena": client_data(), "scripts": scripts, "lag": LAG})
    drawn = json.loads(node(HERE / "perks.js", given=given))
    return dict(zip(SCENES, zip((s["truths"] for s in scripts), drawn, strict=True), strict=True))


def events(frames, kind):
    return [event for frame in frames for event in frame["events"] if event["kind"] == kind]


def places(things):
    return [(thing["x"], thing["y"]) for thing in things]


def test_every_shot_from_a_magazine_that_a_perk_refilled_is_shown_once(scenes):
    truths, pictures = scenes["sleight"]
    assert len(events(pictures, "shot")) == len(events(truths, "shot")) > 2


def test_a_short_switch_is_a_cut_and_its_trace_starts_where_the_player_was(scenes):
    truths, pictures = scenes["switch"]
    before, after = places([truths[0]["me"], truths[-1]["me"]])
    assert 20 < dist(before, after) < 100
    assert set(places(picture["me"] for picture in pictures)) == {before, after}
    assert places(events(pictures, "perk")) == places(events(truths, "perk"))


def test_the_steps_of_a_double_are_not_moved_to_the_player(scenes):
    truths, pictures = scenes["double"]
    assert places(events(pictures, "step"))[:2] == places(events(truths, "step"))[:2] != []


def test_a_dry_click_is_heard_once_and_starts_no_reload(scenes):
    _, pictures = scenes["dry_click"]
    assert len(events(pictures, "click")) == 1
    assert not any(picture["me"]["reload"] for picture in pictures)
