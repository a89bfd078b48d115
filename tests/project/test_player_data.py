import io

from django.contrib.auth import get_user
from django.core.management import call_command
from django.test import Client

from accounts.models import Player
from game import lifecycle
from memory.models import Erasure, Memory


def everything_stored():
    rows = io.StringIO()
    call_command("dumpdata", exclude=["sessions", "accounts.tally"], stdout=rows)
    return rows.getvalue()


def test_a_download_holds_the_players_data_and_no_one_elses(
    player_client, run, other_player, finish_run
):
    finish_run(other_player)
    response = player_client.get("/account/data/")
    data = response.json()
    assert response["Content-Disposition"].startswith("attachment")
    assert data["player"]["callsign"] == "Vesper"
    assert [each["id"] for each in data["runs"]] == [run.pk]
    assert [each["run_id"] for each in data["scores"]] == [run.pk]
    assert len(data["runs"][0]["attempts"]) == run.attempts.count()
    assert len(data["memory"]["runs"]) == 1
    assert "Quill" not in response.text


def test_a_download_leaves_out_the_password(client, player):
    player.set_password("a long passphrase")
    player.save()
    client.force_login(player)
    assert player.password not in client.get("/account/data/").text


def test_deleting_an_account_takes_its_callsign_typed_out(player_client, player):
    page = player_client.post("/account/delete/", {"callsign": "Quill"}).text
    assert "nothing was deleted" in page
    assert get_user(player_client) == player


def test_deleting_an_account_leaves_the_site_as_if_it_had_never_been(
    client, other_player, finish_run
):
    finish_run(other_player)
    before = everything_stored()
    client.post("/", {"callsign": "Wren"})
    finish_run(get_user(client))
    lifecycle.start_run(get_user(client), "vault")
    Client().post("/sign-in/", {"username": "WREN", "password": "a guess"})

    client.post("/account/delete/", {"callsign": "wren"})

    assert get_user(client).is_anonymous
    assert everything_stored() == before
    assert Player.objects.create_user("Wren")


def test_deleting_an_account_owes_cognee_a_forget(player_client, player, finish_run, settings):
    settings.COGNEE_URL = "http://127.0.0.1:1"
    finish_run(player)
    Memory.objects.get().runs.update(sent_at=player.joined_at)
    dataset = Memory.objects.get().dataset
    player_client.post("/account/delete/", {"callsign": "Vesper"})
    assert Erasure.objects.get().dataset == dataset
