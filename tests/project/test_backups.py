import io
import stat
import threading

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import Player
from game import lifecycle
from game.live.refusals import RefusedError
from memorium.data import backups
from memorium.data.player_data import delete_player, export_player
from tests.game.runs import Session
from tests.support.backups import from_later, rewrite

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def file(tmp_path, settings):
    settings.DATA_DIR = tmp_path
    return tmp_path / "backups" / "site.zip"


def command(*arguments):
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output, stderr=output)
    return output.getvalue()


def whole_site():
    return [
        export_player(player) | {"exported_at": None} for player in Player.objects.order_by("pk")
    ]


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


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_bytes(file.read_bytes()[:-40]), "not a whole Memorium backup"),
        (lambda file: rewrite(file, "rows.jsonl", lambda rows: rows[:-40]), "damaged"),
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


def test_a_backup_is_private_and_replaces_only_another_backup(file):
    command("backup", file)
    command("backup", file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    file.write_text("Someone's notes")
    with pytest.raises(CommandError, match="is not a backup"):
        command("backup", file)
    assert file.read_text() == "Someone's notes"


def test_restoring_under_another_secret_key_warns(file, settings, monkeypatch):
    command("backup", file)
    settings.SECRET_KEY = "another key"
    monkeypatch.setenv("SECRET_KEY", settings.SECRET_KEY)
    assert "SECRET_KEY is not the backup's" in command("restore", file)
