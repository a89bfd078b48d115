"""Installs the project as a user would, away from the checkout and its virtual environment."""

import re
import shutil
import subprocess
import sys

import httpx
import pytest

from tests.support.environment import ROOT, clean_environment
from tests.support.newest_python import newest_python
from tests.support.processes import Process, program, wait_until

pytestmark = [pytest.mark.packaging, pytest.mark.timeout(600)]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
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
def test_an_installed_memorium_takes_a_new_player_into_the_arena(source, repository, tmp_path):
    """The wheel runs under the newest Python that the package claims."""
    python = newest_python() if source == "wheel" else sys.executable
    uv, requirement = program("uv"), f"git+{repository.as_uri()}"
    if source == "wheel":
        run(uv, "build", "--out-dir", tmp_path, cwd=repository)
        (requirement,) = tmp_path.glob("*.whl")
    run(uv, "venv", "--python", python, "venv", cwd=tmp_path)
    pins = ROOT / "requirements.txt"
    run(uv, "pip", "install", "--python", "venv", "--constraint", pins, requirement, cwd=tmp_path)

    command = [tmp_path / "venv" / "bin" / "memorium", "--port", "0"]
    environment = clean_environment(tmp_path / "data")
    with Process(command, tmp_path / "log", env=environment, cwd=tmp_path) as server:
        printed = wait_until(lambda: re.search(r"http://\S+", server.log) or not server.running)
        assert server.running, server.log
        options = {"follow_redirects": True, "trust_env": False, "timeout": 60}
        with httpx.Client(base_url=printed[0], **options) as browser:
            browser.get("/")
            for path, form in (("/", {"callsign": "Wren"}), ("/briefing/", {"map": "foundry"})):
                token = {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
                page = browser.post(path, data=form | token)
            assert page.url.path == "/play/"
            files = re.findall(r'"(/static/[^"]+)"', page.text)
            for path in (*files, "/static/vendor/phaser.js", "/static/vendor/licences/phaser.txt"):
                assert browser.get(path).status_code == 200
