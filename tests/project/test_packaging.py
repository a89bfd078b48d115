"""Installs the project as a user would, away from the checkout and its virtual environment."""

import asyncio
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.environment import ROOT, clean_environment
from tests.support.newest_python import newest_python
from tests.support.processes import Process, program, wait_until
from tests.support.scripted_client import ScriptedClient, UnarmedPilot, Visitor

pytestmark = [pytest.mark.packaging, pytest.mark.timeout(600)]

FORMAT_1 = ROOT / "tests" / "upgrades" / "format-1" / "backup.zip"


def run(*command, cwd, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a fresh repository, so with nothing that git ignores."""
    folder = tmp_path_factory.mktemp("repository")
    listing = run(program("git"), "ls-files", "-co", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listing.splitlines()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=Test", "-c", "user.email=", "commit", "-m", "All", cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_memorium_takes_a_new_player_into_a_level(source, repository, tmp_path):
    """The wheel runs under the newest Python that the package claims."""
    python = newest_python() if source == "wheel" else sys.executable
    uv, requirement = program("uv"), f"git+{repository.as_uri()}"
    if source == "wheel":
        run(uv, "build", "--out-dir", tmp_path, cwd=repository)
        (requirement,) = tmp_path.glob("*.whl")
    run(uv, "venv", "--python", python, "venv", cwd=tmp_path)
    pins = ROOT / "requirements.txt"
    run(uv, "pip", "install", "--python", "venv", "--constraint", pins, requirement, cwd=tmp_path)

    command = [tmp_path / "venv" / "bin" / "memorium", "--port", "0", "--workers", "1"]
    environment = clean_environment(tmp_path / "data")
    if source == "wheel":
        # What one Python recorded must replay exactly under another.
        run(command[0], "restore", FORMAT_1, cwd=tmp_path, env=environment)
        assert "verified" in run(command[0], "verify", "5", cwd=tmp_path, env=environment)
    with Process(command, tmp_path / "log", env=environment, cwd=tmp_path) as server:
        printed = wait_until(lambda: re.search(r"http://\S+", server.log) or not server.running)
        assert server.running, server.log
        asyncio.run(play_a_second(printed[0]))


async def play_a_second(url):
    async with Visitor(url) as visitor:
        await visitor.sign_up("Plover")
        await visitor.start_run()
        files = re.findall(r'"(/static/[^"]+[^/"])"', (await visitor.http.get("/play/")).text)
        vendor = f"/static/{files[0].split('/')[2]}/vendor"
        assert f"{vendor}/bundle/play.js" in files
        for path in (*files, f"{vendor}/phaser.js", f"{vendor}/licences/phaser.txt"):
            assert (await visitor.http.get(path)).status_code == 200
        pilot = UnarmedPilot(seed=1)
        await ScriptedClient(visitor, pilot).play(until=lambda: pilot.view.get("tick", 0) >= 30)
        assert pilot.phase == "playing"
