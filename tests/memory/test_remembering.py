"""From a finished run to the next briefing, on the embedded defaults."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from arena.plan import STRANGER
from arena.records.level_record import LevelRecord
from arena.terms import SIDES, WEAPON_NAMES
from arena.weapons import counter_to
from memory import facade
from memory.briefing import Briefing
from memory.habits.profile import WINDOW
from memory.models import Erasure, Memory, RememberedRun
from tests.memory.records import finish_run, level, run


def dossier_of(player):
    return " ".join(facade.current_briefing(player).dossier)


def test_a_new_player_meets_a_stranger(player):
    briefing = facade.current_briefing(player)
    assert (briefing.source, briefing.dossier, briefing.plan) == ("none", (), STRANGER)
    assert facade.status(player).final


def test_one_run_gives_a_true_dossier_of_four_sentences(player):
    finish_run(player, "left", "rifle", "camp", hits=11, shots=25)
    assert facade.current_briefing(player).dossier == (
        "You fight in Foundry, and favour the left side (5 of 5 fights in one run).",
        "You carry the rifle, and you camp, waiting for the fight to come to you.",
        "In one run you shot with 44% accuracy, for 5 kills and no deaths.",
        "You never heal, and you have finished 5 terminal tasks.",
    )
    assert facade.status(player).stage == "ready"


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("weapon", WEAPON_NAMES)
def test_the_plan_answers_the_side_and_weapon_of_one_run(player, side, weapon):
    finish_run(player, side, weapon, levels=1)
    briefing = facade.current_briefing(player)
    assert (briefing.plan.side, briefing.plan.weapon) == (side, counter_to(weapon))
    assert [word for word in (*SIDES, *WEAPON_NAMES) if word in dossier_of(player)] == [
        side,
        weapon,
    ]
    assert not [word for word in (*SIDES, *WEAPON_NAMES) if word in briefing.reason]


def test_a_player_who_heals_is_told_at_what_health(player):
    finish_run(player, heal_at=34)
    assert "You heal below 40 HP" in dossier_of(player)


def test_a_player_who_changes_is_described_anew_within_three_runs(player):
    for _ in range(6):
        finish_run(player, "left", "rifle", "camp", heal_at=34)
    for _ in range(3):
        finish_run(player, "right", "railgun", "rush", lowest_hp=20)
    for words in ("right side", "the railgun", "you rush", "never heal"):
        assert words in dossier_of(player)


def test_a_run_in_which_nothing_happened_claims_nothing(player):
    facade.remember_run(player, 1, [LevelRecord("vault", 1, "rifle", "shotgun", ticks=9)])
    for words in ("no favourite side", "still unclear", "never fired"):
        assert words in dossier_of(player)


def test_a_run_that_never_began_is_not_remembered(player):
    facade.remember_run(player, 1, [LevelRecord("vault", 1, "rifle", "shotgun")])
    assert facade.current_briefing(player) == Briefing()


def test_a_run_is_remembered_once(player):
    facade.remember_run(player, 7, run())
    facade.remember_run(player, 7, run())
    assert facade.current_briefing(player).runs == 1


def test_remembering_is_undone_with_the_callers_transaction(player):
    with pytest.raises(ZeroDivisionError), transaction.atomic():
        finish_run(player)
        raise ZeroDivisionError
    assert facade.current_briefing(player) == Briefing()


def test_players_are_remembered_apart(player, other_player):
    finish_run(player, "left")
    finish_run(other_player, "right")
    assert facade.current_briefing(player).plan.side == "left"
    foreign = facade.current_briefing(other_player).version
    assert facade.current_briefing(player, foreign).plan.side == "left"


def test_ending_a_run_reads_no_run_beyond_the_window(player):
    for _ in range(WINDOW + 1):
        finish_run(player, levels=1)
    with CaptureQueriesContext(connection) as early:
        finish_run(player, levels=1)
    # Loading one of these would raise.
    RememberedRun.objects.filter(number__lte=2).update(stored_records=["unreadable"])
    with CaptureQueriesContext(connection) as late:
        finish_run(player, levels=1)
    assert len(late) == len(early)
    assert Memory.objects.get().briefings.count() == 1


def test_reads_are_briefed_with_their_evidence(player):
    for _ in range(3):
        finish_run(player, heal_at=34)
    briefing = facade.current_briefing(player)
    assert briefing.plan.reads
    assert tuple(status.read for status in briefing.reads) == briefing.plan.reads
    assert all(status.evidence.endswith("(runs 1 to 3).") for status in briefing.reads)


def test_a_replan_takes_in_the_levels_of_this_run(player):
    finish_run(player, "left", "rifle", levels=1)
    revision = facade.replan(player, 99, run("right", "railgun", levels=3), 4, "foundry")
    assert (revision.plan.side, revision.plan.weapon) == ("right", counter_to("railgun"))
    assert revision.noticed
    assert revision.taunt
    assert facade.revised_plan(99, 3) is None


def test_a_stranger_learns_from_the_first_level(player):
    assert facade.replan(player, 99, [level("right")], 2, "foundry").plan.side == "right"
    assert facade.current_briefing(player) == Briefing()


def test_history_follows_habits_run_by_run(player):
    finish_run(player, "left")
    finish_run(player, "right", map_id="vault")
    history = facade.history(player)
    assert {number: habits.side for number, habits in history.habits.items()} == {
        1: "left",
        2: "right",
    }
    assert set(history.heatmaps) == {"foundry", "vault"}


def test_erasing_leaves_a_stranger_and_starts_a_new_generation(player):
    finish_run(player)
    dataset, shown = Memory.objects.get().dataset, facade.current_briefing(player).version
    facade.erase(player)
    assert facade.current_briefing(player, shown) == Briefing()
    assert facade.export(player)["runs"] == []
    assert not Erasure.objects.exists()
    finish_run(player)
    assert Memory.objects.get().dataset != dataset
    assert facade.current_briefing(player, shown).version != shown


def test_the_export_is_json_with_narratives_and_records(player):
    finish_run(player)
    [exported] = json.loads(json.dumps(facade.export(player)))["runs"]
    assert exported["narrative"].startswith("Run 1:")
    assert len(exported["records"]) == 5


def test_the_dossier_command_reports_the_briefing_as_json(player):
    finish_run(player, "left", "rifle")
    call_command("dossier", "vesper", "--json", stdout=(output := StringIO()))
    report = json.loads(output.getvalue())
    assert (report["runs_remembered"], report["source"]) == (1, "embedded")
    assert report["dossier"] == dossier_of(player)
    assert set(report["plan"]) == {"weapon", "stance", "aggression", "side", "reads"}
    assert report["graph"]["nodes"]
    assert report["graph"]["edges"]


@pytest.mark.django_db
def test_the_dossier_command_names_an_unknown_callsign():
    with pytest.raises(CommandError, match="No player has the callsign 'Nobody'"):
        call_command("dossier", "Nobody")
