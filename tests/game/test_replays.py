"""Watching stored runs, and verifying them."""

import gzip
import json
import os
from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from arena.personas import load_persona
from arena.plan import STRANGER, Read
from game import lifecycle
from game.live import tape
from game.live.frames import FrameReader
from game.live.pilot import Pilot
from game.models import Run
from game.replays import prepared, rendering, simulation
from game.replays.availability import DAMAGED, ERASED, NO_MAP, OLDER_RULES
from game.scripted import play_run
from memorium.data.player_data import delete_player
from memory.telling.briefing import Briefing
from scores.models import Score
from tests.game.runs import Session

pytestmark = pytest.mark.sqlite_suffices


@pytest.fixture
def ranked_run(player):
    """The enemy plays a read in it, which is what the public must not learn."""
    plan = replace(STRANGER, side="left", reads=(Read("lane", "left", count=9, total=9),))
    run = lifecycle.start_run(player, "foundry", Briefing(plan=plan), seed=1)
    play_run(run, load_persona("brawler"))
    return run


@pytest.fixture(autouse=True)
def kept(settings, tmp_path):
    """Lists the replays that are on disk."""
    settings.DATA_DIR = tmp_path
    return lambda: sorted(tmp_path.glob("replays/*"))


@pytest.fixture
def lost_run(player, run):
    Session(player).end_levels("died", "died", "died")
    return run


def page(client, run):
    return client.get(reverse("replay", args=[run.pk]))


def frames(client, run, number=1, **headers):
    return client.get(reverse("replay-frames", args=[run.pk, number]), headers=headers)


def views(response):
    reader = FrameReader()
    return [reader.read(frame) for frame in response.json()["frames"]]


def verdicts(*arguments):
    out = StringIO()
    call_command("verify", *arguments, "--json", stdout=out)
    return json.loads(out.getvalue())


def test_the_owner_sees_again_what_they_saw_and_the_enemys_view_too(client, player, monkeypatch):
    live, next_input = {}, Pilot.next_input

    def watch(pilot):
        if pilot.phase == "playing" and pilot.state["attempt"] == 1:
            live[pilot.view["tick"]] = (pilot.view["me"], pilot.view["enemy"])
        return next_input(pilot)

    monkeypatch.setattr(Pilot, "next_input", watch)
    run = lifecycle.start_run(player, "vault", seed=1)
    play_run(run, load_persona("brawler"))
    client.force_login(player)
    listed = page(client, run).context["config"]["attempts"]
    replayed = views(client.get(listed[0]["url"]))
    assert len(replayed) == listed[0]["ticks"] + 1
    assert [(view["me"], view["enemy"]) for view in replayed[:-1]] == list(live.values())
    assert all(view["mind"]["doing"] for view in replayed)


def test_the_public_sees_a_ranked_run_with_nothing_of_the_enemys_mind(client, player, ranked_run):
    assert not page(client, ranked_run).context["owner"]
    public = frames(client, ranked_run)
    client.force_login(player)
    private = frames(client, ranked_run)
    for secret in (b'"mind"', b'"kind":"read"'):
        assert secret in private.content
        assert secret not in public.content
    assert not any(view["laser"] or view["belief"] for view in views(public))


@pytest.mark.parametrize("change", ["unranked", "hidden", "banned"])
def test_a_run_that_is_off_the_board_is_private(client, player, other_player, run, change):
    Session(player).end_levels("died", "died", "died")
    Score.objects.update(ranked=change != "unranked", hidden=change == "hidden")
    player.is_active = change != "banned"
    player.save()
    for visitor in [None, other_player, *([player] if change == "banned" else [])]:
        if visitor:
            client.force_login(visitor)
        assert page(client, run).status_code != 200
        assert frames(client, run).status_code != 200


def test_an_open_run_cannot_be_watched_even_by_its_owner(client, player, run):
    Session(player).end_levels("died")
    client.force_login(player)
    assert page(client, run).status_code == frames(client, run).status_code == 404


def test_a_replay_from_older_rules_says_so_and_keeps_its_data(client, player, run):
    Session(player).end_levels("died", "died", "died")
    run.attempts.update(rules_version=0)
    assert OLDER_RULES in page(client, run).text
    assert frames(client, run).status_code == 410
    assert verdicts()[0]["status"] == "older-rules"
    assert run.attempts.count() == 3


def test_an_erased_replay_says_so(client, player, run):
    Session(player).end_levels("died", "died", "died")
    lifecycle.erase_memory(player)
    assert page(client, run).context["unavailable"] == ERASED
    assert frames(client, run).status_code == 404
    assert verdicts(run.pk)[0]["status"] == "erased"


def test_a_replay_that_cannot_get_its_turn_is_refused(client, player, run, monkeypatch):
    Session(player).end_levels("died", "died", "died")
    monkeypatch.setattr(rendering, "WAIT_FOR_TURN", 0)
    with rendering.turn():
        assert frames(client, run).status_code == 503


def test_a_replay_is_made_once_and_then_sent_compressed(client, lost_run, monkeypatch):
    first = frames(client, lost_run)
    monkeypatch.delattr(simulation, "frames")
    second = frames(client, lost_run, accept_encoding="gzip")
    assert (second["Content-Encoding"], gzip.decompress(second.content)) == ("gzip", first.content)
    assert frames(client, lost_run, if_none_match=first["ETag"]).status_code == 304


def test_a_browsers_copy_is_checked_against_who_is_asking(client, player, lost_run):
    client.force_login(player)
    private = frames(client, lost_run)
    assert set(private["Cache-Control"].split(", ")) == {"private", "no-cache"}
    client.logout()
    assert b'"mind"' not in frames(client, lost_run, if_none_match=private["ETag"]).content
    assert frames(client, lost_run, if_none_match=private["ETag"]).status_code == 200


def test_the_replay_watched_longest_ago_makes_room(client, lost_run, kept, settings):
    for number in (1, 2, 1):
        frames(client, lost_run, number)
    first, second = kept()
    os.utime(second, (0, 0))
    settings.REPLAY_CACHE_MB = 2.5 * first.stat().st_size / 1_000_000
    frames(client, lost_run, 3)
    assert (first.exists(), second.exists(), len(kept())) == (True, False, 2)


@pytest.mark.parametrize("erase", [lifecycle.erase_memory, delete_player])
def test_an_erase_takes_prepared_replays_too(
    client, player, lost_run, kept, erase, django_capture_on_commit_callbacks
):
    frames(client, lost_run)
    assert kept()
    with django_capture_on_commit_callbacks(execute=True):
        erase(player)
    assert not kept()


def test_an_erase_reads_the_folder_of_replays_once_however_many_attempts_go(
    player, lost_run, monkeypatch, django_capture_on_commit_callbacks
):
    scans = []
    monkeypatch.setattr(prepared, "_kept", lambda *_: scans.append(1) or [])
    with django_capture_on_commit_callbacks(execute=True):
        lifecycle.erase_memory(player)
    assert len(scans) == 1


def test_tidying_drops_only_replays_whose_attempts_are_gone(client, lost_run, kept):
    frames(client, lost_run)
    wanted = kept()
    prepared.put("999999-erased", b"elsewhere")
    call_command("tidy", stdout=StringIO())
    assert kept() == wanted


def test_a_strange_file_among_the_replays_stops_no_tidying(lost_run, kept):
    # macOS writes such a file beside each, on a disk that is not its own kind.
    prepared.put("._999999-erased", b"attributes")
    prepared.put("999999-erased", b"elsewhere")
    call_command("tidy", stdout=StringIO())
    assert [path.name for path in kept()] == ["._999999-erased.json.gz"]


def test_a_replay_is_still_sent_when_it_cannot_be_kept(client, lost_run, tmp_path):
    (tmp_path / "replays").write_text("Not a folder, so nothing can be written into it.")
    assert views(frames(client, lost_run))


def test_a_replay_on_a_removed_map_says_so(client, lost_run):
    Run.objects.update(map_id="quarry")
    assert page(client, lost_run).context["unavailable"] == NO_MAP
    assert frames(client, lost_run).json() == {"message": NO_MAP}
    assert verdicts()[0]["status"] == "no-map"


def test_a_damaged_replay_says_so(client, lost_run):
    lost_run.attempts.update(tape=b"not a tape", stored_record={})
    assert page(client, lost_run).context["unavailable"] == DAMAGED
    assert frames(client, lost_run).json() == {"message": DAMAGED}


def test_a_fight_is_watched_only_by_its_two_sides_and_verifies(client, player, other_player):
    fight = lifecycle.start_fight(
        player, "shadow", "vault", persona='style = "rush"', opponent="Q", watcher=other_player
    )
    play_run(fight, load_persona("brawler"))
    assert page(client, fight).status_code == frames(client, fight).status_code == 404
    for side in (player, other_player):
        client.force_login(side)
        assert views(frames(client, fight))[-1]["mind"]
    assert [verdict["status"] for verdict in verdicts()] == ["verified"]


def test_verify_confirms_a_true_score_and_catches_any_tampering(ranked_run):
    total = Score.objects.get().total
    assert [(v["status"], v["replayed"]) for v in verdicts()] == [("verified", total)]
    Score.objects.update(total=total + 1)
    with pytest.raises(CommandError, match="do not match"):
        verdicts(ranked_run.pk)
    Score.objects.update(total=total)
    for damaged in (tape.pack(bytes(80)), b"not a tape"):
        ranked_run.attempts.filter(number=1).update(tape=damaged)
        with pytest.raises(CommandError, match="do not match"):
            verdicts(ranked_run.pk)


def test_verify_names_a_run_that_it_cannot_check(run):
    with pytest.raises(CommandError, match="still being played"):
        verdicts(run.pk)
    with pytest.raises(CommandError, match="no run 999999"):
        verdicts(999_999)
