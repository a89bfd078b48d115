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
from arena.play.attempt import start_level, step
from arena.play.level import Level
from arena.play.snapshot import snapshot
from arena.rules import RULES_VERSION
from arena.storage import dump, load
from tests.arena.staging import STUDIED


@settings(max_examples=8, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(MAPS)),
    st.sampled_from(list(LEVELS)),
    st.integers(0, 2**40),
    st.integers(20, 90),
)
def test_saving_and_loading_changes_nothing(map_id, number, seed, every):
    player = ScriptedPlayer(load_persona("runner"), map_id, number, seed)
    setup = Setup(map_id, number, seed, player.weapon, STUDIED, rules=RULES_VERSION)
    unbroken, reloaded = start_level(setup), start_level(setup)
    while not unbroken.outcome and unbroken.tick < 700:
        command = player.act(snapshot(unbroken))
        step(unbroken, command)
        step(reloaded, command)
        if reloaded.tick % every == 0:
            reloaded = load(Level, json.loads(json.dumps(dump(reloaded))))
        assert snapshot(reloaded) == snapshot(unbroken)
    assert reloaded == unbroken


def test_one_seed_gives_one_result_in_any_process():
    program = """
from tests.arena.golden.tapes import difference, tapes_of
print({difference(tape) for tape in tapes_of(2) if tape.name.startswith("six reads")})
"""
    for hash_seed in ("1", "31337"):
        env = {**os.environ, "PYTHONHASHSEED": hash_seed}
        said = subprocess.check_output([sys.executable, "-c", program], env=env, text=True)
        assert said.strip() == "{None}"
