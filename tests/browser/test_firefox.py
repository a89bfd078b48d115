"""The main journey in the machine's own Firefox. firefox_journey.js drives it."""

import json
import os
import shutil
import socket
from pathlib import Path
from subprocess import PIPE, Popen

import pytest

from arena.maps import MAPS
from tests.browser.test_journey import assert_true_of_the_run

NAMES = ("firefox-esr", "firefox")
STRIDE = 25

pytestmark = pytest.mark.browser


def way_north(arena):
    """Points along the path from the player's spawn to the enemy's."""
    x, y = arena.player_spawn
    while abs(x - arena.enemy_spawn[0]) + abs(y - arena.enemy_spawn[1]) > 2 * STRIDE:
        east, south = arena.paths.heading(x, y, arena.enemy_spawn)
        x, y = x + east * STRIDE, y + south * STRIDE
        yield {"x": x, "y": y}


def test_a_run_is_remembered_truly_and_erasing_it_brings_back_the_stranger(site):
    firefox = os.environ.get("FIREFOX") or next(filter(None, map(shutil.which, NAMES)), None)
    if not firefox:
        pytest.skip("Firefox is not installed; or set FIREFOX")
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        given = {
            "firefox": firefox,
            "url": site.url,
            "deadPort": never_listening.getsockname()[1],
            "way": list(way_north(MAPS["foundry"])),
        }
        command = ["node", Path(__file__).with_name("firefox_journey.js"), json.dumps(given)]
        with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as journey:
            dossier = journey.stdout.readline()
            assert dossier, "The journey stopped early: see its standard error."
            assert_true_of_the_run(json.loads(dossier))
            ending, _ = journey.communicate()
    assert journey.returncode == 0
    seen = json.loads(ending)
    # Firefox itself logs a socket that closes as the page is left.
    assert [error for error in seen["errors"] if "ws://" not in error] == []
    assert seen["transport"] == "websocket"
    assert seen["colours"] > 100, "The arena was not drawn."
    assert seen["dossierOnceErased"] == []
