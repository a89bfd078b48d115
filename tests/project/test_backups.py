import shutil
import stat
import threading
import zipfile
from pathlib import Path

import pytest
from django.core.management import CommandError
from django.db import connection

from accounts.models import Player
from game import lifecycle
from game.live.refusals import RefusedError
from memorium.data import backups
from memorium.data.player_data import delete_player
from tests.game.runs import Session
from tests.memory.rehearsals import ONE_MEETING, fight_runs, rehearse
from tests.support.backups import command, from_later, restore, rewrite, whole_site

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def file(tmp_path, settings):
    settings.DATA_DIR = tmp_path
    return tmp_path / "backups" / "site.zip"


def test_a_restore_gives_the_same_players_scores_dossiers_and_replays(
    file, player_client, player, run, finish_run
):
    replay = f"/runs/{run.pk}/replay/1/"
    before = whole_site(), player_client.get(replay).json()
    command("backup", file)
    delete_player(player)
    later = finish_run(Player.objects.create_user("Wren"))

    command("restore", file)

    assert (whole_site(), player_client.get(replay).json()) == before
    assert finish_run(Player.objects.create_user("Wren")).pk > later.pk


def test_a_restore_brings_back_what_was_rehearsed(file, player, settings):
    settings.REHEARSAL_SECONDS = ONE_MEETING
    fight_runs(player, 2)
    rehearse()
    before = whole_site()
    command("backup", file)
    delete_player(player)
    restore(file)
    assert whole_site() == before
    assert before[0]["memory"]["rehearsal"]["scene"]


def test_a_restore_can_be_undone(file, player):
    command("backup", file)
    Player.objects.create_user("Wren")
    before = whole_site()
    report = command("restore", file)
    (kept,) = file.parents[1].glob("before-restore-*")
    assert str(kept) in report
    command("restore", kept)
    assert whole_site() == before


def test_a_live_match_cannot_save_over_a_restore_and_resumes_from_it(file, player):
    lifecycle.start_run(player, "foundry")
    live = Session(player).begin().walk(5).save()
    tick = live.level.tick
    command("backup", file)
    command("restore", file)
    with pytest.raises(RefusedError):
        live.walk(5).save()
    assert Session(player).level.tick == tick


def test_a_backup_is_one_moment_and_does_not_hold_up_play(file, player, finish_run, monkeypatch):
    before, rows = whole_site(), backups._rows

    def play():
        finish_run(Player.objects.create_user("Wren"))
        connection.close()

    def rows_with_play_between():
        for number, row in enumerate(rows()):
            if number == 1:
                thread = threading.Thread(target=play)
                thread.start()
                thread.join()
            yield row

    with monkeypatch.context() as patch:
        patch.setattr(backups, "_rows", rows_with_play_between)
        command("backup", file)
    assert len(whole_site()) == 2
    command("restore", file)
    assert whole_site() == before


def with_rows(change):
    return lambda file: rewrite(file, "rows.jsonl", change)


def with_manifest(change):
    return lambda file: rewrite(file, "manifest.json", change)


def without_last_line(rows):
    return b"".join(rows.splitlines(keepends=True)[:-1])


def with_a_deep_record(rows):
    return rows.replace(b'"stored_setup": {', b'"stored_setup": {"a": %b,' % nested(900), 1)


def nested(depth):
    return b"[" * depth + b"]" * depth


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_bytes(file.read_bytes()[:-40]), "not a whole Memorium backup"),
        (with_rows(lambda rows: rows[:-40]), "line .* is not a row"),
        (with_rows(lambda rows: None), "no rows.jsonl"),
        (with_rows(lambda rows: b""), "not whole"),
        (with_rows(without_last_line), "not whole"),
        (with_rows(lambda rows: b"\n" * 20_000_000), "unpacks to 20 MB"),
        (with_rows(lambda rows: nested(100_000)), "line 1 .* is not a row"),
        (with_rows(with_a_deep_record), "recursion limit"),
        (with_rows(lambda rows: rows.replace(b'"seed": 1', b'"seed": 1' + b"0" * 30)), "damaged"),
        (with_rows(lambda rows: rows.replace(b'"player": ', b'"player": 99', 1)), "damaged"),
        (with_manifest(lambda manifest: None), "no manifest.json"),
        (with_manifest(lambda manifest: manifest + b" " * 2_000_000), "over 1 MB"),
        (with_manifest(lambda manifest: b'{"version": %b}' % nested(100_000)), "unreadable"),
        (lambda file: rewrite(file, None, None, zipfile.ZIP_BZIP2), "unusual compression"),
        (lambda file: from_later(file, migrations=["game.0099_later"]), "later version"),
        (lambda file: from_later(file, formats={"rules": 99}), "later version"),
        (lambda file: from_later(file, formats={"Setup": 99}), "later version"),
        (lambda file: from_later(file, version=99), "later version"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(file, run, spoil, cause):
    command("backup", file)
    spoil(file)
    Player.objects.create_user("Wren")
    before = whole_site()
    with pytest.raises(CommandError, match=cause):
        command("restore", file)
    assert whole_site() == before


def unpacked(file):
    shutil.unpack_archive(file, file.with_suffix(""))
    file.unlink()
    return file.with_suffix("")


def zipped_again_on_a_mac(file):
    unpacked(file)
    (file.parent / "__MACOSX" / "site").mkdir(parents=True)
    (file.parent / "__MACOSX" / "site" / "._manifest.json").write_bytes(bytes(8))
    return Path(shutil.make_archive(file.parents[1] / "again", "zip", file.parent))


def saved_again_on_windows(file):
    folder = unpacked(file)
    for path in folder.iterdir():
        path.write_text(path.read_text("utf-8"), encoding="utf-8-sig", newline="\r\n")
    return folder


@pytest.mark.parametrize(
    "handle",
    [
        unpacked,
        lambda file: unpacked(file).parent,
        lambda file: unpacked(file) / "rows.jsonl",
        zipped_again_on_a_mac,
        saved_again_on_windows,
    ],
)
def test_a_backup_is_restored_however_it_was_unpacked(file, run, handle):
    before = whole_site()
    command("backup", file)
    Player.objects.create_user("Wren")
    command("restore", handle(file))
    assert whole_site() == before


def test_a_zip_that_a_browser_replaced_with_a_folder_is_pointed_to(file):
    command("backup", file)
    folder = unpacked(file)
    with pytest.raises(CommandError, match=f"unpacked it to {folder}"):
        command("restore", file)


def test_an_endless_line_in_an_unpacked_backup_is_refused_unread(file):
    command("backup", file)
    folder = unpacked(file)
    with (folder / "rows.jsonl").open("wb") as rows:
        rows.truncate(5_000_000_000)
    with pytest.raises(CommandError, match="a row is over 16 MB"):
        command("restore", folder)


def test_a_backup_does_not_replace_some_other_zip_file(file):
    file.parent.mkdir()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("essay.txt", "Someone's essay")
    with pytest.raises(CommandError, match="is not a backup"):
        command("backup", file)


def test_a_backup_is_private_and_replaces_only_another_backup(file):
    command("backup", file)
    command("backup", file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    file.write_text("Someone's notes")
    with pytest.raises(CommandError, match="is not a backup"):
        command("backup", file)
    assert file.read_text() == "Someone's notes"


def test_restoring_under_another_secret_key_signs_nobody_out(file, settings, monkeypatch):
    command("backup", file)
    Player.objects.create_user("Wren")
    settings.SECRET_KEY = "another key"
    monkeypatch.setenv("SECRET_KEY", settings.SECRET_KEY)
    with pytest.raises(CommandError, match="SECRET_KEY is not the backup's"):
        command("restore", file)
    assert Player.objects.exists()
