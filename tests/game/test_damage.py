"""Damaged data, and maps that are gone: each costs no more than itself."""

import pytest
from pytest_django.asserts import assertContains, assertRedirects

from arena.maps import MAPS
from arena.personas import load_persona
from arena.rules import LIVES
from game import lifecycle
from game.export import export_runs
from game.models import Attempt, Run, SavedMatch
from game.salvage import played_in
from game.scripted import play_run
from memorium.process.housekeeping import tidy
from memory import facade as memory
from scores.models import Score
from tests.game.runs import Session, leave_for_days

GARBAGE = {"version": 1, "data": {"ticks": "many"}}


def trip(*args, **kwargs):
    raise IndexError


@pytest.mark.parametrize(
    "damage",
    [
        {"stored_record": GARBAGE},
        {"stored_setup": GARBAGE},
        {"stored_record": GARBAGE, "tape": b"noise"},
    ],
)
def test_a_run_with_an_unreadable_attempt_goes_on_and_ends(
    player_client, admin_user, player, run, damage, caplog
):
    Session(player).end_levels("won")
    Attempt.objects.update(**damage)

    result = Session(player).end_levels(*["died"] * LIVES).standing.result

    assert (result.outcome, memory.current_briefing(player).runs) == ("lost", 1)
    assert f"Attempt 1 of run {run.pk}" in caplog.text
    assert player_client.get(result.url).status_code == 200
    assert len(export_runs(player, after=0, most=9)[0]["attempts"]) == 1 + LIVES
    player_client.force_login(admin_user)
    assert player_client.get(f"/admin/game/run/{run.pk}/change/").status_code == 200


def test_an_unreadable_record_is_made_again_from_its_tape(player, run):
    play_run(run, load_persona("brawler"))
    whole = played_in(run)
    run.attempts.filter(number=1).update(stored_record=GARBAGE)
    assert played_in(run) == whole


def test_a_record_that_memory_trips_over_does_not_undo_the_run(player, run, monkeypatch, caplog):
    monkeypatch.setattr(memory, "replan", trip)
    monkeypatch.setattr(memory, "remember_run", trip)
    result = Session(player).end_levels("won", *["died"] * LIVES).standing.result
    assert (result.outcome, result.score) == ("lost", Score.objects.get().total)
    assert "IndexError" in caplog.text


@pytest.mark.parametrize(
    "later", [lambda player: lifecycle.start_run(player, "vault"), lambda _: tidy()]
)
def test_a_run_that_memory_failed_on_is_remembered_later_and_once(player, run, monkeypatch, later):
    with monkeypatch.context() as broken:
        broken.setattr(memory, "remember_run", trip)
        Session(player).end_levels(*["died"] * LIVES)
        later(player)
    assert memory.current_briefing(player).runs == 0
    later(player), later(player)
    assert memory.current_briefing(player).runs == 1
    assert not Run.objects.filter(missed_by_memory=True).exists()


def test_a_run_that_memory_failed_on_stays_forgotten_after_an_erase(player, run, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(memory, "remember_run", trip)
        Session(player).end_levels(*["died"] * LIVES)
    lifecycle.erase_memory(player)
    tidy()
    assert memory.current_briefing(player).runs == 0


def test_an_unreadable_plan_costs_the_enemy_its_plan_and_the_player_nothing(player, run):
    Run.objects.update(stored_revision=GARBAGE)
    assert Session(player).end_levels("won").standing.stage == 2


@pytest.mark.parametrize("limit", [None, 1])
def test_a_stale_run_that_cannot_be_ended_does_not_hold_up_the_rest(
    player, other_player, run, monkeypatch, limit
):
    lifecycle.start_run(other_player, "vault")
    Session(player).end_levels("won")
    leave_for_days()
    monkeypatch.setattr("game.contests.scored.keep_score", trip)
    assert lifecycle.abandon_stale_runs(limit) == 1
    assert (lifecycle.open_run(player), lifecycle.open_run(other_player)) == (run, None)


@pytest.mark.parametrize("damage", [{"state": '{"version":0}'}, {"state": '{"ver'}, {"tape": b"x"}])
def test_a_damaged_save_is_logged_and_its_level_restarts_with_a_word(player, run, damage, caplog):
    first = Session(player).end_levels("won").begin("railgun").walk(40).save()
    SavedMatch.objects.update(**damage)

    second = Session(player)

    state = second.match.drain()[0]
    assert (second.level.tick, second.level.setup) == (0, first.level.setup)
    assert (state["paused_by"], state["lives"]) == ("damaged", LIVES)
    assert "could not be read" in state["notice"]
    assert f"save of run {run.pk} is damaged" in caplog.text


def test_a_save_with_nothing_readable_goes_back_to_the_pick(player, run):
    Session(player).end_levels("won").begin().walk(5).save()
    SavedMatch.objects.update(state="?", stored_setup=GARBAGE)
    session = Session(player)
    (state,) = session.match.drain()
    assert (state["phase"], state["stage"], bool(state["notice"])) == ("pick", 2, True)
    assert session.begin().match.drain()[0]["notice"] == ""


@pytest.fixture
def run_on_a_removed_map(player, remove_the_vault):
    run = lifecycle.start_run(player, "vault", seed=1)
    Session(player).end_levels("won").begin().walk(5).save()
    remove_the_vault()
    return run


def end_by_reconnecting(player):
    session = Session(player)
    assert session.match.unsettled
    assert "removed the map" in session.settle().match.drain()[-1]["notice"]


def end_by_waiting(player):
    leave_for_days()
    lifecycle.abandon_stale_runs()


@pytest.mark.parametrize(
    "end", [end_by_reconnecting, end_by_waiting, lifecycle.abandon_run, lifecycle.erase_memory]
)
def test_a_run_on_a_removed_map_ends_with_its_points(
    player_client, player, run_on_a_removed_map, end
):
    end(player)
    assert (lifecycle.open_run(player), Score.objects.get().total > 0) == (None, True)
    assertContains(player_client.get(run_on_a_removed_map.get_absolute_url()), "Vault")


def test_the_briefing_offers_a_way_on_from_a_removed_map(
    player_client, player, run_on_a_removed_map
):
    assertRedirects(player_client.get("/play/"), "/briefing/")
    page = player_client.get("/briefing/")
    assertContains(page, "cannot go on")
    assert page.context["chosen_map"] in MAPS
    assert player_client.post("/briefing/", {"map": "vault"}).status_code == 400
    assertRedirects(player_client.post("/briefing/", {"map": "foundry"}), "/play/")
