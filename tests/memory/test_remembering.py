"""From a finished run to the next briefing, on the embedded defaults."""

import json
from dataclasses import replace
from importlib import import_module
from io import StringIO
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from arena.plan import STRANGER, Plan
from arena.records.level_record import LevelRecord, Moment
from arena.storage import dump
from arena.terms import SIDES, WEAPON_NAMES
from arena.weapons import counter_to
from memory import archive, facade, services
from memory.habits.career import Career
from memory.habits.chronicle import Chronicle
from memory.models import BriefingVersion, Erasure, Memory, RememberedRun
from memory.strategy.recollection import Recollection
from memory.telling.briefing import Briefing
from memory.telling.calls import LEFT_EARLY
from memory.telling.insight import Insight
from memory.telling.sealing import sealed
from memory.upgrading import catch_up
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
        "You fight in the Foundry, and favour the left side (5 of 5 fights).",
        "You carry the rifle, and camp.",
        "You have 5 kills and no deaths, with 44% accuracy.",
        "You never heal, and have hacked 5 terminals.",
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
    for words in ("right side", "the railgun", "rushed in", "never heal"):
        assert words in dossier_of(player)


def test_a_run_in_which_nothing_happened_claims_nothing(player):
    facade.remember_run(player, 1, [LevelRecord("vault", 1, "rifle", "shotgun", "timeout", 9)])
    for words in ("shown no side", "no clear style", "never fired"):
        assert words in dossier_of(player)


@pytest.mark.parametrize("ticks", [0, 90])
def test_a_run_with_no_fight_is_not_remembered(player, ticks):
    facade.remember_run(player, 1, [LevelRecord("vault", 1, "rifle", "shotgun", ticks=ticks)])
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


def test_ending_a_run_reads_no_old_run_and_still_counts_them_all(player, caplog):
    for _ in range(5):
        finish_run(player, levels=1)
    with CaptureQueriesContext(connection) as early:
        finish_run(player, levels=1)
    # Loading one of these would be logged.
    RememberedRun.objects.filter(number__lte=2).update(stored_records=["unreadable"])
    with CaptureQueriesContext(connection) as late:
        finish_run(player, levels=1)
    assert len(late) == len(early)
    assert not caplog.records
    assert Memory.objects.get().briefings.count() == 1
    assert "7 of 7 fights" in dossier_of(player)


@pytest.mark.parametrize("stored", [None, {"version": 1, "data": "damaged"}])
def test_a_career_that_is_missing_or_damaged_is_rebuilt_from_the_runs(player, stored):
    finish_run(player)
    Memory.objects.update(stored_career=stored, stored_chronicle=stored)
    finish_run(player)
    briefing = facade.current_briefing(player)
    assert (briefing.insight.tally.total, briefing.chronicle.runs) == (10, 2)


def test_an_unreadable_record_is_logged_and_kept_and_stops_nothing(player, caplog):
    finish_run(player)
    damaged = ["unreadable", *RememberedRun.objects.get().stored_records[1:]]
    RememberedRun.objects.update(stored_records=damaged)
    Memory.objects.update(stored_career=None)
    assert facade.history(player).habits[1].side == "left"
    assert facade.replan(player, 99, [level()], 2, "foundry").tally.total == 5
    finish_run(player)
    assert "9 of 9 fights" in dossier_of(player)
    assert "RememberedRun" in caplog.text
    assert facade.export(player)["runs"][0]["records"] == damaged


def test_an_unreadable_briefing_is_logged_and_kept_and_stops_nothing(player, caplog):
    finish_run(player)
    dossier = dossier_of(player)
    BriefingVersion.objects.update(stored="unreadable")
    with CaptureQueriesContext(connection) as queries:
        assert dossier_of(player) == dossier
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert "BriefingVersion" in caplog.text
    finish_run(player)
    assert facade.current_briefing(player).runs == 2
    assert BriefingVersion.objects.order_by("pk").first().stored == "unreadable"


def test_a_memory_from_format_1_catches_up_and_keeps_its_plan(player):
    run_id = finish_run(player)
    now = facade.current_briefing(player)
    old = replace(now, insight=Insight(), chronicle=Chronicle(), reason="I bring the shotgun.")
    BriefingVersion.objects.update(stored=dump(old))
    Memory.objects.update(stored_career=None, stored_chronicle=None)
    RememberedRun.objects.update(stored_reads=None)
    catch_up()
    briefing = facade.current_briefing(player)
    assert (briefing.plan, briefing.reason) == (now.plan, now.reason)
    assert (briefing.insight.tally, briefing.chronicle.runs) == (now.insight.tally, 1)
    assert facade.run_reads(run_id) == now.reads


def test_a_memory_from_format_2_is_counted_again_and_keeps_its_briefing(player):
    finish_run(player)
    briefing, true = facade.current_briefing(player), archive.knowledge_of(Memory.objects.get())
    false = replace(true.chronicle, kills_at={"foundry": {"gantry": 99}})
    Memory.objects.update(stored_chronicle=dump(false), stored_career=dump(Career(1)))
    migration = import_module("memory.migrations.0007_careers_counted_again")
    migration.empty_careers(apps, SimpleNamespace(connection=connection))
    catch_up()
    assert archive.knowledge_of(Memory.objects.get()) == true
    assert facade.current_briefing(player) == briefing


def test_the_debrief_and_the_next_briefing_give_a_read_one_status(player):
    wrong = [Moment(30, "misread", 0, 0, "lane")]
    fates = []
    for side, events in (("left", []), ("left", []), ("right", wrong)):
        debrief = facade.run_reads(finish_run(player, side, levels=5, moments=events))
        assert set(facade.current_briefing(player).reads) <= set(debrief)
        fates += [
            one.status for one in debrief if (one.read.kind, one.read.value) == ("lane", "left")
        ]
    assert fates == ["new", "confirmed", "broken"]


def test_nothing_that_is_shown_before_the_pick_names_the_sealed_weapon(player):
    finish_run(player, "left", "rifle")
    briefing = facade.current_briefing(player)
    revision = facade.replan(player, 99, run(levels=2), 3, "foundry")
    assert briefing.plan.weapon == revision.plan.weapon == "shotgun"
    shown = briefing.reason, briefing.dossier, briefing.reads, briefing.insight
    assert "shotgun" not in repr((*shown, revision.taunt, revision.noticed, revision.changes))
    exported = facade.export(player)["briefing"]["data"]
    assert (exported["plan"]["weapon"], exported["plan"]["side"], exported["calls"]) == (
        None,
        None,
        [],
    )


def test_the_first_level_is_called_for_the_map_that_is_chosen(player):
    for where in "vrrvrvvrvrrv":
        map_id, weapon = ("vault", "shotgun") if where == "v" else ("reservoir", "railgun")
        finish_run(player, "left", weapon, map_id=map_id, levels=2, enemy_weapon=weapon)
    briefing = facade.current_briefing(player)
    assert facade.first_revision(briefing, "vault", 1).plan.weapon == "railgun"
    assert facade.first_revision(briefing, "reservoir", 1).plan.weapon == "rifle"


def test_a_weapon_and_side_that_were_seen_without_a_fight_are_drawn_afresh(player):
    finish_run(player)
    shown = facade.current_briefing(player).version
    facade.withdraw_call(player)
    opening = facade.first_revision(facade.current_briefing(player, shown), "vault", 1)
    assert (opening.plan.weapon, opening.calls[0]) == (None, LEFT_EARLY)
    assert opening.plan.side is None
    assert "lane" not in [read.kind for read in opening.plan.reads]


def test_the_download_keeps_a_recalled_place_sealed():
    recalled = Recollection(search_first="west-furnace", search_map="foundry")
    briefing = Briefing(recollection=recalled, plan=recalled.steer(STRANGER, ()))
    assert "west-furnace" not in repr(sealed(briefing))


@pytest.mark.parametrize(("model", "announced"), [("", True), ("a model", False)])
def test_a_new_stance_is_announced_only_if_the_rules_decide(player, monkeypatch, model, announced):
    monkeypatch.setattr(services, "model_name", lambda: model)
    records = [level(enemy_stance="kite")] * 2
    revision = facade.replan(player, 1, records, 2, "foundry")
    assert any("closing in" in line for line in revision.changes) == announced


def test_the_latest_runs_pass_over_those_with_no_fight(player):
    for side in SIDES:
        finish_run(player, side, levels=1)
    for run_id in range(1, 4):
        facade.remember_run(player, run_id, [LevelRecord("vault", 1, "rifle", "rifle", ticks=2)])
    assert facade.latest_runs(player, 2) == [run(side, levels=1) for side in SIDES[1:]]


def test_reads_are_briefed_with_their_evidence(player):
    for _ in range(3):
        finish_run(player, heal_at=34)
    briefing = facade.current_briefing(player)
    assert briefing.plan.reads
    assert tuple(status.read for status in briefing.reads) == briefing.plan.reads
    assert all(status.evidence.endswith("(runs 1 to 3).") for status in briefing.reads)


def test_a_replan_takes_in_the_levels_of_this_run(player):
    finish_run(player, "left", "rifle", levels=1, enemy_weapon="shotgun")
    revision = facade.replan(player, 99, run("right", "railgun", levels=3), 4, "foundry")
    assert (revision.plan.side, revision.plan.weapon) == ("right", counter_to("railgun"))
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


def test_an_attempt_that_was_never_played_lends_its_plan_to_no_other(player):
    played = level()
    plans = [Plan(stance="rush"), Plan(stance="kite")]
    facade.remember_run(player, 1, [replace(played, ticks=0), played], plans)
    assert "took the stance kite" in RememberedRun.objects.get().narrative
