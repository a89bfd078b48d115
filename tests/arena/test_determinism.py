import json
import os
import subprocess
import sys

from hypothesis import given, settings
from hypothesis import strategies as st

from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.personas import ScriptedPlayer, load_persona
from arena.plan import Setup
from arena.play.attempt import Level, start_level, step
from arena.play.snapshot import snapshot
from arena.rules import RULES_VERSION
from arena.storage import dump, load
from tests.arena.fingerprint import FINGERPRINTS, STUDIED, fingerprint


def test_one_seed_gives_one_result_in_any_process():
    prints = {
        subprocess.run(
            [sys.executable, "-m", "tests.arena.fingerprint"],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            capture_output=True,
            text=True,
            check=True,
        ).stdout.strip()
        for hash_seed in ("1", "31337")
    }
    assert prints == {fingerprint()}


def test_a_change_to_the_rules_comes_with_a_new_rules_version():
    """Otherwise stored replays would play wrongly. See docs/contributing.md."""
    assert fingerprint() == FINGERPRINTS[RULES_VERSION]


@settings(max_examples=12, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(MAPS)),
    st.sampled_from(list(LEVELS)),
    st.integers(0, 2**40),
    st.integers(20, 90),
)
def test_saving_and_loading_changes_nothing(map_id, number, seed, every):
    player = ScriptedPlayer(load_persona("runner"), map_id, number, seed)
    setup = Setup(map_id, number, seed, player.weapon, STUDIED)
    unbroken, reloaded = start_level(setup), start_level(setup)
    while not unbroken.outcome and unbroken.tick < 700:
        command = player.act(snapshot(unbroken))
        step(unbroken, command)
        step(reloaded, command)
        if reloaded.tick % every == 0:
            reloaded = load(Level, json.loads(json.dumps(dump(reloaded))))
        assert snapshot(reloaded) == snapshot(unbroken)
    assert reloaded == unbroken
