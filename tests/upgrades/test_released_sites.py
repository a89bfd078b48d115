"""Each format-N folder holds a site that a release made, and what players saw there."""

import csv
import gzip
import json
import shutil
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.management import CommandError

from tests.support.backups import command, from_later, rewrite
from tests.support.environment import ROOT
from tests.support.servers import Installation

HERE = Path(__file__).parent


@pytest.fixture(
    scope="module", params=sorted(HERE.glob("format-*")), ids=lambda folder: folder.name
)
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


@pytest.fixture(scope="module")
def migrated(release, tmp_path_factory):
    """The data folder of the released site, under today's code."""
    site = Installation(tmp_path_factory.mktemp("migrated"))
    copy_database(release, site)
    site.run("migrate")
    return site.data_dir


def everything_in(data_dir):
    with closing(sqlite3.connect(data_dir / "memorium.sqlite3")) as database:
        database.row_factory = sqlite3.Row
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            table: Counter(
                tuple(sorted(item for item in dict(row).items() if item[0] != "epoch"))
                for row in database.execute(f"SELECT * FROM {table}")
            )
            for (table,) in tables
            if table not in ("django_migrations", "game_restoration", "sqlite_sequence")
        } | {"secret-key": (data_dir / "secret-key").read_text()}


def test_a_released_database_opens_whole(release, migrated, site):
    shutil.copytree(migrated, site.data_dir, dirs_exist_ok=True)
    observe = [sys.executable, HERE / "observe_site.py", release / "keys.json"]
    done = subprocess.run(observe, env=site.environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    # A release saw nothing of what came after it.
    unknown = {"fights": {}, "links": {}}
    assert json.loads(done.stdout) == unknown | json.loads((release / "seen.json").read_text())


def test_a_released_site_exports_every_fight_but_the_erased(release, migrated, site, tmp_path):
    shutil.copytree(migrated, site.data_dir, dirs_exist_ok=True)
    assert site.run("export", tmp_path / "fights.csv", "--names").stderr == ""
    with (tmp_path / "fights.csv").open(encoding="utf-8-sig") as file:
        players = Counter(row["player"] for row in csv.DictReader(file))
    assert players.total() == everything_in(migrated)["game_attempt"].total()
    assert "Ärger Ölmann" in players and "Cinder" not in players


def test_a_released_backup_restores_to_the_very_rows_of_its_database(release, migrated, site):
    """But for those that record the restore itself. So players see what the test above sees."""
    site.run("restore", release / "backup.zip")
    assert everything_in(site.data_dir) == everything_in(migrated)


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


@pytest.mark.parametrize(
    "cut",
    [
        lambda rows: b"",
        lambda rows: rows[:-40],
        lambda rows: rows[: rows.index(b'{"model": "auth.permission"')],
    ],
)
def test_a_released_backup_that_is_cut_short_is_refused(release, tmp_path, cut):
    damaged = shutil.copy(release / "backup.zip", tmp_path)
    rewrite(damaged, "rows.jsonl", cut)
    with pytest.raises(CommandError, match="is damaged, so nothing was changed"):
        command("restore", damaged)


def test_an_erase_and_a_withdrawal_under_a_release_are_marked_for_restores(release, migrated):
    """Each site has one erased memory, and those with links have one withdrawn."""
    links = json.loads((release / "seen.json").read_text()).get("links", {})
    assert len(everything_in(migrated)["memorium_removal"]) == 1 + bool(links)
