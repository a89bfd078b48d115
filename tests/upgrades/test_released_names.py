import subprocess
import sys

import pytest

from renames.table import RENAMED
from tests.support.environment import ROOT, clean_environment
from tests.upgrades.check_names import check


def python(*arguments, data_dir):
    command, env = [sys.executable, *arguments], clean_environment(data_dir)
    done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, input="")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_every_released_module_function_class_and_argument_still_works(tmp_path):
    assert python("-m", "tests.upgrades.check_names", data_dir=tmp_path) == ""


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("arena.gone", ImportError),
        ("memory.habits:gone", AttributeError),
        ("arena.level:step(level, input)", AssertionError),
        ("arena.level:step(level)", TypeError),
    ],
)
def test_the_check_notices_a_name_or_an_argument_that_has_gone(line, error):
    with pytest.raises(error):
        check(line)


def test_an_old_path_gives_the_same_objects_with_no_django(tmp_path):
    program = """
import sys
import arena.craft.ground, arena.steering.positions
from arena import level
from arena.play import attempt
from memory.habits import *
from memory.habits.profile import study as moved
print(arena.craft.ground is arena.steering.positions, level is attempt, study is moved)
print("django" in sys.modules)
"""
    assert python("-c", program, data_dir=tmp_path).split() == ["True", "True", "True", "False"]


def test_no_file_stands_at_an_old_path():
    assert [old for old in RENAMED if list(ROOT.glob(f"{old.replace('.', '/')}.py"))] == []
