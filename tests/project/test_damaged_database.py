import gzip
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.backups import rewrite
from tests.support.servers import Installation

DELETE_WREN = """
from accounts.models import Player
from django.core.management import call_command
from memorium.data.player_data import delete_player

wren, _ = map(Player.objects.create_user, ["Wren", "Quill"])
call_command("backup", "site.zip")
delete_player(wren, by_player=True)
"""


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """A site with a backup, since which one of its two players has deleted their account."""
    site = Installation(tmp_path_factory.mktemp("whole"))
    site.run("shell", "--command", DELETE_WREN)
    return site.data_dir


@pytest.fixture
def site(whole, tmp_path):
    return Installation(shutil.copytree(whole, tmp_path / "a site?"))


@pytest.fixture
def database(site):
    return site.data_dir / "memorium.sqlite3"


def cut_in_half(database):
    database.write_bytes(database.read_bytes()[: database.stat().st_size // 2])


def overwrite(database):
    database.write_bytes(gzip.compress(database.read_bytes()))


def lose_the_scores(database):
    with closing(sqlite3.connect(database)) as open_database:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = open_database.execute(query, ["scores_score"]).fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


def callsigns(database):
    with closing(sqlite3.connect(database)) as open_database:
        return {name for (name,) in open_database.execute("SELECT callsign FROM accounts_player")}


@pytest.mark.parametrize(
    ("spoil", "command"),
    [
        (cut_in_half, "doctor"),
        (overwrite, "backup new.zip"),
        (lose_the_scores, "serve --port 0"),
    ],
)
def test_a_command_names_the_damaged_file_and_the_cure_in_one_line(site, database, spoil, command):
    spoil(database)
    done = site.run(*command.split(), check=False)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith(f"memorium: {database} is damaged. Run `memorium restore")


def test_a_restore_sets_the_file_aside_with_its_log_and_goes_on(site, database):
    cut_in_half(database)
    damaged = database.read_bytes()
    database.with_name("memorium.sqlite3-wal").write_bytes(b"a log")
    report = site.run("restore", "site.zip").stdout
    [aside] = site.data_dir.glob("damaged-*/memorium.sqlite3")
    assert str(aside) in report
    assert aside.read_bytes() == damaged
    assert aside.with_name("memorium.sqlite3-wal").read_bytes() == b"a log"
    assert "Quill" in callsigns(database)


def test_a_deletion_that_the_damaged_file_still_shows_is_kept(site, database):
    lose_the_scores(database)
    site.run("restore", "site.zip")
    assert callsigns(database) == {"Quill"}


def test_a_backup_that_fails_to_load_leaves_the_damaged_file_in_place(site, database):
    cut_in_half(database)
    damaged = database.read_bytes()
    rewrite(site.data_dir / "site.zip", "rows.jsonl", lambda rows: rows.replace(b"Wren", b"Quill"))
    assert "nothing was changed" in site.run("restore", "site.zip", check=False).stderr
    assert database.read_bytes() == damaged
