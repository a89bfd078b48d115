import subprocess
import sys

from tests.support.environment import ROOT


def bench(*arguments):
    command = [sys.executable, "-m", "benchmarks", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_a_folder_with_no_game_in_it_is_not_compared_with(tmp_path):
    done = bench("step", "--against", str(tmp_path))
    assert done.returncode == 1
    assert f"{tmp_path} is not a checkout" in done.stderr


def test_an_unknown_name_is_refused_with_the_known_ones():
    done = bench("mtach", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "mtach" in done.stderr and "capacity" in done.stderr
