"""Each format-N folder holds a site that a release made, and what players saw there."""

import gzip
import json
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.backups import from_later, rewrite
from tests.support.environment import ROOT
from tests.support.servers import Installation

HERE = Path(__file__).parent


@pytest.fixture(params=sorted(HERE.glob("format-*")), ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def site(tmp_path):
    return Installation(tmp_path / "data", PYTHONPATH=ROOT)


def copy_database(release, site):
    database = site.data_dir / "memorium.sqlite3"
    database.write_bytes(gzip.decompress((release / "memorium.sqlite3.gz").read_bytes()))
    keys = json.loads((release / "keys.json").read_text())
    (site.data_dir / "secret-key").write_text(keys["secret_key"])
    return database


def assert_nothing_has_changed(release, site):
    command = [sys.executable, HERE / "observe_site.py", release / "keys.json"]
    done = subprocess.run(command, env=site.environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    # A release saw nothing of what came after it.
    unknown = {"fights": {}, "links": {}}
    assert json.loads(done.stdout) == unknown | json.loads((release / "seen.json").read_text())


def test_a_released_database_opens_whole(release, site):
    copy_database(release, site)
    site.run("migrate")
    assert_nothing_has_changed(release, site)


def test_a_released_backup_restores_whole(release, site):
    site.run("restore", release / "backup.zip")
    assert_nothing_has_changed(release, site)


def test_a_released_backup_restores_to_postgresql_and_plays_on(release, tmp_path, postgres):
    site = Installation(
        tmp_path / "data", DATABASE_URL=postgres.create_database(), ABANDON_AFTER_HOURS=1
    )
    site.run("restore", release / "backup.zip")
    age = "from game.models import SavedMatch as S; S.objects.update(saved_at='2000-01-01T00:00Z')"
    site.run("shell", "--command", age)
    seen = json.loads((release / "seen.json").read_text())
    assert f"Ended {len(seen['open_runs'])} abandoned run" in site.run("tidy").stdout

    [run] = seen["open_runs"].keys() - seen.get("fights", {}).keys()
    assert "verified" in site.run("verify", run).stdout
    dossier = json.loads(site.run("dossier", "Heron", "--json").stdout)
    assert dossier["runs_remembered"] == seen["dossiers"]["Heron"]["runs"] + 1
    site.run("backup", tmp_path / "again.zip")
    assert ZipFile(tmp_path / "again.zip").read("rows.jsonl").count(b'"scores.score"') == (
        len(seen["scores"]) + 1
    )


def test_a_later_backup_is_refused_before_the_database_is_even_migrated(release, site, tmp_path):
    database = copy_database(release, site)
    before, later = database.read_bytes(), shutil.copy(release / "backup.zip", tmp_path)
    from_later(later, migrations=["game.0099_later"])
    assert "later version" in site.run("restore", later, check=False).stderr
    assert database.read_bytes() == before
    assert list(site.data_dir.glob("before-restore*")) == []


def test_a_damaged_released_backup_is_refused_with_the_cause(release, site, tmp_path):
    damaged = shutil.copy(release / "backup.zip", tmp_path)
    rewrite(damaged, "rows.jsonl", lambda rows: rows[:-40])
    refusal = site.run("restore", damaged, check=False).stderr
    assert "is damaged, so nothing was changed" in refusal
    assert "Traceback" not in refusal
