"""The memory loop from end to end, through the commands."""

import json
from io import StringIO
from itertools import cycle, islice

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from accounts.models import Player
from arena.maps import lane_of
from arena.records.movement import opening_lane
from game.live import tape
from game.models import Attempt, Run
from game.replays.simulation import play_again
from scores.boards import today
from scores.models import Score
from tests.support.bots import bot_text, write_bot

pytestmark = pytest.mark.django_db


def memorium(*arguments):
    out = StringIO()
    call_command(*arguments, "--json", stdout=out)
    return json.loads(out.getvalue())


def attempts_of(report):
    return list(Attempt.objects.filter(run=report["runs"][-1]["id"]))


def enemys_first_lane(attempt):
    """The first lane that it takes away from its spawn, with the player hiding at theirs."""
    hiding = [tape.last_command(bytearray())] * 200
    lanes = (lane_of(level.world.enemy.x) for level in play_again(attempt.setup, hiding))
    return next((lane for lane in lanes if lane != "centre"), "centre")


@pytest.mark.parametrize(
    ("side", "weapon", "counter"),
    [("left", "rifle", "shotgun"), ("right", "railgun", "rifle"), ("centre", "shotgun", "railgun")],
)
@pytest.mark.sqlite_suffices
def test_one_run_of_camping_is_remembered_and_countered(
    tmp_path, monkeypatch, side, weapon, counter
):
    # It may have carried the counter through the first run, and would then want a change.
    monkeypatch.setattr("memory.strategy.calling.LONGEST_CARRY", 100)
    persona = tmp_path / "camper.toml"
    persona.write_text(f'side = "{side}"\nweapon = "{weapon}"\nstyle = "camp"\nheal_below = 0\n')
    first = memorium("simulate", "Moth", "--persona", persona, "--seed", 1)
    assert (first["runs"][0]["difficulty"], first["runs"][0]["showdown"]) == ("normal", False)
    assert tuple(first["runs"][0]["perks"]) == attempts_of(first)[-1].setup.perks
    records = [attempt.record for attempt in attempts_of(first)]
    accuracy = sum(r.hits for r in records) / sum(r.shots for r in records)
    assert opening_lane(records[0]) == side

    remembered = memorium("dossier", "Moth")
    assert (remembered["runs_remembered"], remembered["source"]) == (1, "embedded")
    for fact in (side, weapon, "camp", "never heal", f"{accuracy:.0%}"):
        assert fact in remembered["dossier"]
    assert (remembered["plan"]["weapon"], remembered["plan"]["side"]) == (counter, side)

    opening = attempts_of(memorium("simulate", "Moth", "--persona", persona, "--seed", 1))[0]
    assert (opening.record.enemy_weapon, enemys_first_lane(opening)) == (counter, side)


def test_after_an_erase_the_same_seed_gives_exactly_a_new_players_run():
    def played(callsign):
        report = memorium("simulate", callsign, "--persona", "brawler", "--seed", 4)
        return [(a.setup, a.record, bytes(a.tape)) for a in attempts_of(report)]

    memorium("simulate", "Moth", "--persona", "sniper", "--seed", 9)
    memorium("erase", "moth")
    assert memorium("dossier", "Moth")["source"] == "none"
    assert played("Moth") == played("Newcomer")


@pytest.mark.sqlite_suffices
def test_scripted_runs_follow_their_list_and_are_scored_but_never_ranked(tmp_path):
    picks = ["rifle", "rifle", "railgun", "shotgun", "railgun"]
    persona = tmp_path / "patterned.toml"
    persona.write_text(f'weapon = {picks}\nstyle = "rush"\nskill = 0\n')
    choices = ("--map", "Vault", "--difficulty", "Hard", "--seed", 1)
    report = memorium("simulate", "Moth", "--persona", persona, "--runs", 2, *choices)

    picked = [attempt.setup.weapon for attempt in Attempt.objects.all()]
    assert picked == list(islice(cycle(picks), len(picked)))
    scores = Score.objects.order_by("pk")
    assert [run["score"] for run in report["runs"]] == [score.total for score in scores]
    assert {(one.ranked, one.map_id, one.difficulty) for one in scores} == {
        (False, "vault", "hard")
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((" VESPER ", "--persona", "camper"), "belongs to a person"),
        (("x", "--persona", "camper"), "2"),
        (("Moth", "--persona", "nobody.toml"), "no such file"),
        (("Moth", "--persona", "camper", "--runs", 0), "1 or more"),
        (("Moth", "--bot", "nobody.py"), "nobody.py: no such file"),
        (("Moth", "--persona", "strafer.py"), "Give it with --bot"),
        (("Moth", "--persona", "camper", "--bot", "strafer.py"), "not allowed with"),
        (("Moth", "--persona", "camper", "--daily", "--seed", 0), "Leave out --seed"),
        (("Moth", "--persona", "camper", "--daily", "--map", "vault"), "Leave out --map"),
        (("Moth",), "--persona --bot is required"),
    ],
)
def test_simulate_names_the_cause_of_a_refusal_and_changes_nothing(player, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        memorium("simulate", *arguments)
    assert (Player.objects.count(), Run.objects.count()) == (1, 0)


def test_a_bots_daily_run_is_played_and_remembered_but_not_ranked(tmp_path):
    bot = write_bot(tmp_path, bot_text(weapon="'railgun'"))
    report = memorium("simulate", "Moth", "--bot", bot, "--daily")
    assert (report["runs"][0]["day"], Score.objects.get().ranked) == (str(today()), False)
    assert {attempt.setup.weapon for attempt in attempts_of(report)} == {"railgun"}
    assert memorium("dossier", "Moth")["runs_remembered"] == 1


@pytest.mark.parametrize("known", [False, True])
def test_a_bot_that_fails_in_its_second_attempt_leaves_nothing_stored(tmp_path, known):
    def rows():
        return {model: list(model._base_manager.values()) for model in apps.get_models()}

    if known:
        memorium("simulate", "Moth", "--bot", write_bot(tmp_path, bot_text()), "--seed", 1)
    before = rows()
    failing = "lives = ['rifle']\n" + bot_text(weapon="lives.pop()")
    with pytest.raises(CommandError, match=r"(?s)IndexError.*line 6.*was not kept"):
        memorium("simulate", "Moth", "--bot", write_bot(tmp_path, failing), "--seed", 1)
    assert rows() == before


def test_erase_names_an_unknown_callsign():
    with pytest.raises(CommandError, match="Nobody"):
        memorium("erase", "Nobody")
