"""Replays of what makes runs differ: perks, twists, props, the order, showdowns and daily runs."""

from datetime import timedelta

import pytest
from django.urls import reverse

from arena.personas import load_persona
from arena.play.course import PLAIN, draw_course
from arena.world.command import Command
from game import lifecycle
from game.export import export_runs
from game.live import tape
from game.models import FirstTry, Run
from game.replays.simulation import play_again
from game.replays.spoilers import SPOILER
from game.replays.verification import verify
from game.scripted import play_run
from tests.cases.staging import acquaint, up_to_the_showdown
from tests.game.runs import Session

pytestmark = pytest.mark.sqlite_suffices


def config_of(client, run):
    return client.get(reverse("replay", args=[run.pk])).context["config"]


def test_a_showdown_in_a_drawn_order_verifies_and_its_replay_carries_what_set_it_apart(
    client, player, monkeypatch
):
    # An enemy that stands still, so that the last phase is reached however the game is tuned.
    monkeypatch.setattr("arena.play.attempt.decide", lambda *_: Command())
    acquaint(player)
    up_to_the_showdown(player)
    seed = next(seed for seed in range(99) if draw_course(seed).order != PLAIN.order)
    run = lifecycle.start_run(player, "foundry", seed=seed)
    live = Session(player).told()
    play_run(run, load_persona("ace"))

    assert verify(run).status == "verified"
    last = run.attempts.last()
    *_, level = play_again(last.setup, tape.unpack(bytes(last.tape)))
    assert level.controllers["enemy"].kind == "scripted" and level.world.props

    public = config_of(client, run)
    client.force_login(player)
    own = config_of(client, run)
    stages = {one["stage"]: one for one in own["attempts"]}
    assert [one["level"] for one in stages.values()] == live["order"]
    twists = {stage: one["twist"] for stage, one in stages.items() if one["twist"]}
    assert twists == run.course.twists != {}
    assert [len(one["perks"]) for one in stages.values()] == [0, 1, 2, 3, 4]
    assert own["showdown"] and public["showdown"]
    assert list(own["look"]["kit"]) == live["look"]["kit"] != []
    assert public["look"] == own["look"] | {"kit": ()}

    last.stored_setup["data"]["perks"] = []
    last.save()
    assert verify(run).status == "mismatch"


@pytest.fixture
def daily(player, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    run = lifecycle.start_daily(player)
    Session(player, run).end_levels("died", "died", "died")
    return run


def may_watch(client, run):
    page = client.get(reverse("replay", args=[run.pk]))
    frames = client.get(reverse("replay-frames", args=[run.pk, 1]))
    if frames.status_code == 200:
        return bool(page.context["config"]["attempts"])
    assert SPOILER in page.text and "replay-config" not in page.text
    assert (frames.status_code, frames.json()) == (403, {"message": SPOILER})
    return False


def end_the_day(run):
    for rows in (Run.objects.dailies(), FirstTry.objects):
        rows.update(day=run.day - timedelta(days=1))


def test_todays_daily_run_is_shown_only_to_those_whose_own_first_try_is_over(
    client, player, other_player, daily
):
    assert not may_watch(client, daily)
    client.force_login(other_player)
    assert not may_watch(client, daily)
    theirs = lifecycle.start_daily(other_player)
    assert not may_watch(client, daily)
    Session(other_player, theirs).quit()
    assert may_watch(client, daily)
    client.force_login(player)
    assert may_watch(client, daily)


def test_an_earlier_days_run_is_shown_to_all_but_someone_still_playing_it(
    client, other_player, daily
):
    lifecycle.start_daily(other_player)
    end_the_day(daily)
    assert may_watch(client, daily)
    client.force_login(other_player)
    assert not may_watch(client, daily)


def test_a_daily_run_is_in_the_download(player, daily):
    (run,) = export_runs(player, after=0, most=9)
    assert (run["kind"], run["day"], len(run["attempts"])) == ("daily", daily.day.isoformat(), 3)
