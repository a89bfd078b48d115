"""Watching a fight from the enemy's rehearsal."""

import pytest
from django.urls import reverse

from game.replays import rendering
from memory import facade
from memory.models import RehearsalJob
from tests.memory.rehearsals import ONE_MEETING, fight_runs, rehearse


@pytest.fixture
def frames_url(player, player_client, settings):
    settings.REHEARSAL_SECONDS = ONE_MEETING
    fight_runs(player, 2)
    rehearse()
    return player_client.get(reverse("rehearsal")).context["config"]["attempts"][0]["url"]


def test_the_frames_are_the_stored_scene_with_the_enemys_view(player, player_client, frames_url):
    scene, _ = facade.rehearsed_fight(player)
    response = player_client.get(frames_url)
    frames = response.json()["frames"]
    assert len(frames) == scene.played().tick + 1
    first = frames[0]
    assert (first["me"]["x"], first["me"]["y"]) == scene.player_at
    assert (first["mind"]["enemy"]["x"], first["mind"]["enemy"]["y"]) == scene.enemy_at
    again = player_client.get(frames_url, headers={"If-None-Match": response["ETag"]})
    assert again.status_code == 304


def test_another_player_gets_none_of_it(client, other_player, frames_url):
    client.force_login(other_player)
    assert "no rehearsal to watch" in client.get(reverse("rehearsal")).text
    assert client.get(frames_url).status_code == 404


def test_an_open_page_is_told_of_a_newer_rehearsal(player, player_client, frames_url):
    fight_runs(player, 1)
    assert player_client.get(frames_url).status_code == 200
    rehearse()
    response = player_client.get(frames_url)
    assert (response.status_code, "Reload" in response.json()["message"]) == (410, True)


def test_it_waits_its_turn_with_the_replays(player_client, frames_url, monkeypatch):
    monkeypatch.setattr(rendering, "WAIT_FOR_TURN", 0)
    with rendering.turn():
        assert player_client.get(frames_url).status_code == 503


def test_a_damaged_scene_is_only_one_less_to_watch(player_client, frames_url):
    RehearsalJob.objects.update(stored_scene="unreadable")
    assert "no rehearsal to watch" in player_client.get(reverse("rehearsal")).text
