import csv
import errno
import os

import pytest
from django.core.management import CommandError

from accounts.models import Player
from arena.records.observation import observe
from game import lifecycle
from game.models import Attempt
from memorium.data import fight_rows
from tests.game.runs import Session
from tests.support.backups import command
from tests.support.environment import ROOT


@pytest.fixture
def file(tmp_path):
    return tmp_path / "fights.csv"


def exported(file, *options):
    command("export", file, *options)
    with file.open(encoding="utf-8-sig", newline="") as text:
        return list(csv.DictReader(text))


def fight(player, *outcomes):
    run = lifecycle.start_run(player, "foundry", seed=1)
    Session(player).end_levels(*outcomes or ["won"])
    return run


def test_each_fight_is_a_row_that_says_what_the_enemy_observed(player, file):
    command("simulate", "Kestrel", "--persona", "camper", "--runs", 1, "--seed", 3)
    observed = [observe(attempt.record) for attempt in Attempt.objects.all()]
    rows = exported(file)
    assert [(row["lane"], row["outcome"], int(row["hits"]), row["wait_place"]) for row in rows] == [
        (seen.lane, seen.record.outcome, seen.record.hits, seen.wait.place if seen.wait else "")
        for seen in observed
    ]
    assert (rows[0]["scripted"], rows[0]["style"], rows[0]["kind"]) == ("True", "camp", "run")


def test_an_attempt_that_was_left_before_the_two_met_is_no_fight(player, file):
    lifecycle.start_run(player, "foundry")
    Session(player).begin().walk(3).quit()
    fight(player, "died", "won")
    assert Attempt.objects.count() == 3
    assert [(row["run"], row["attempt"]) for row in exported(file)] == [("1", "1"), ("1", "2")]


def test_players_have_codes_that_only_the_secret_key_explains(player, other_player, file, settings):
    runs = [fight(player), fight(other_player)]
    rows = exported(file)
    codes = [row["player"] for row in rows]
    assert codes == sorted(set(codes)) and len(codes) == 2
    assert not {"run_id", "started_at"} & rows[0].keys()
    assert not {"Vesper", "Quill"} & {cell for row in rows for cell in row.values()}
    assert exported(file) == rows
    settings.SECRET_KEY = "another"
    assert not set(codes) & {row["player"] for row in exported(file)}
    named = [(row["player"], int(row["run_id"])) for row in exported(file, "--names")]
    assert named == [("Quill", runs[1].pk), ("Vesper", runs[0].pk)]


def test_text_stays_text(db, file):
    plain = ["Night Owl", "Zoë", 'a";=1+1,', "狐火"]
    marked = ["007", "1e5", "=1+1", "+A1", "-A1", "@SUM(A1)", "Mar 1", "TRUE", "NA", "'tis", "#N/A"]
    for callsign in plain + marked:
        fight(Player.objects.create(callsign=callsign))
    cells = {row["player"] for row in exported(file, "--names")}
    assert cells == {"Night Owl", "Zoë", "狐火", *(f"'{name}" for name in [*marked, plain[2]])}
    assert file.read_bytes().startswith(b'\xef\xbb\xbf"player",')


def test_an_erased_memory_leaves_no_row_and_no_count(player, other_player, file):
    fight(player), fight(other_player)
    assert len(exported(file, "--names")) == 2
    lifecycle.erase_memory(player)
    assert [row["player"] for row in exported(file, "--names")] == ["Quill"]
    fight(player)
    assert [row["run"] for row in exported(file, "--names")] == ["1", "1"]


def test_a_damaged_record_is_played_again_from_its_tape(db, file):
    command("simulate", "Kestrel", "--persona", "runner", "--runs", 1, "--seed", 3)
    before = exported(file)
    Attempt.objects.filter(number=1).update(stored_record={"version": 1, "data": "?"})
    assert exported(file) == before


@pytest.mark.parametrize("damage", [{"weapon": "sling"}, {"rules": 99}])
def test_a_fight_past_saving_is_named_and_costs_nothing_else(player, file, damage):
    run = fight(player, "died", "won")
    whole = exported(file)
    before, first = file.read_bytes(), run.attempts.first()
    first.stored_record["data"] |= damage
    first.tape = b""
    first.save()
    with pytest.raises(CommandError, match=f"Attempt 1 of run {run.pk} is damaged, .* was kept"):
        command("export", file)
    assert file.read_bytes() == before
    file.unlink()
    assert f"Attempt 1 of run {run.pk} is damaged, and is left out" in command("export", file)
    assert file.read_bytes().count(b"\n") == len(whole)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("marks.csv", "exists and is not an export"),
        ("fights.xlsx", "does not end in .csv"),
        ("marks.csv/fights.csv", "Cannot write .*: Not a directory"),
        ("folder.csv", "Cannot write .*: It is not a file"),
    ],
)
def test_a_path_that_will_not_do_is_refused_with_the_cause(db, tmp_path, name, cause):
    (tmp_path / "marks.csv").write_bytes(b"pupil,mark\r\nZo\xeb,7\r\n")
    (tmp_path / "folder.csv").mkdir()
    with pytest.raises(CommandError, match=cause):
        command("export", tmp_path / name)
    assert {path.name for path in tmp_path.rglob("*")} == {"marks.csv", "folder.csv"}
    assert (tmp_path / "marks.csv").read_bytes().endswith(b"7\r\n")


def test_a_full_disk_leaves_the_earlier_export(player, file, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert exported(file) == []
    before = file.read_bytes()
    fight(player)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(CommandError, match="No space left on device"):
        command("export", file)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


def test_every_column_is_documented():
    page = (ROOT / "docs/build-on-it.md").read_text(encoding="utf-8")
    assert [name for name in fight_rows.columns(names=True) if f"`{name}`" not in page] == []
