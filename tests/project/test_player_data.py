import asyncio
import gzip
import io
import json
import zlib
from unittest.mock import AsyncMock, Mock

import pytest
from asgiref.testing import ApplicationCommunicator
from django.contrib.auth import get_user
from django.core.handlers.asgi import ASGIHandler
from django.core.management import call_command
from django.test import Client

from accounts.models import Player
from game import lifecycle
from memorium.data import download
from memory import facade
from memory.models import Erasure, Memory
from tests.support.servers import session_cookies


def everything_stored(*exclude):
    rows = io.StringIO()
    call_command("dumpdata", exclude=["sessions", "accounts.hourlycount", *exclude], stdout=rows)
    return rows.getvalue()


def test_a_download_holds_the_players_data_and_no_one_elses(
    player_client, run, other_player, finish_run
):
    finish_run(other_player)
    response = player_client.get("/account/data/")
    text = response.getvalue().decode()
    data = json.loads(text)
    assert response["Content-Disposition"].startswith("attachment")
    assert data["player"]["callsign"] == "Vesper"
    assert [each["id"] for each in data["runs"]] == [run.pk]
    assert [each["run_id"] for each in data["scores"]] == [run.pk]
    assert len(data["runs"][0]["attempts"]) == run.attempts.count()
    assert len(data["memory"]["runs"]) == 1
    assert "Quill" not in text


def test_a_download_leaves_out_the_password(client, player):
    player.set_password("a long passphrase")
    player.save()
    client.force_login(player)
    assert player.password not in client.get("/account/data/").getvalue().decode()


@pytest.fixture
def runs(player, finish_run):
    return [finish_run(player) for _ in range(7)]


@pytest.fixture
def pages_made(monkeypatch):
    made, page = [], download._page
    monkeypatch.setattr(download, "_page", lambda *which: made.append(which) or page(*which))
    return made


def test_a_download_in_many_pieces_is_one_whole_document(player_client, player, runs):
    response = player_client.get("/account/data/", headers={"Accept-Encoding": "gzip"})
    data = json.loads(gzip.decompress(response.getvalue()))
    assert " ".join(data) == (
        "version exported_at player perks daily_runs_tried scores runs fights memory cases shadow"
    )
    assert [each["id"] for each in data["runs"]] == [run.pk for run in runs]
    assert (data["fights"], data["memory"]) == ([], json.loads(json.dumps(facade.export(player))))


def test_a_download_is_made_only_as_it_is_read(player_client, runs, pages_made):
    for piece in player_client.get("/account/data/"):
        if b'"attempts"' in piece:
            break
    assert [after for _, items, after in pages_made if items.key == "id"] == [0]


@pytest.fixture
def asgi_request(transactional_db, player):
    [(name, value)] = session_cookies(player).items()
    headers = {"host": "testserver", "cookie": f"{name}={value}", "accept-encoding": "gzip"}
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    return {"type": "http", "method": "GET", "path": "/account/data/", "headers": encoded}


async def test_under_asgi_a_download_is_one_gzip_stream(asgi_request, runs):
    browser = ApplicationCommunicator(ASGIHandler(), asgi_request)
    await browser.send_input({"type": "http.request"})
    await browser.receive_output(60)
    body = b""
    while (message := await browser.receive_output(60)).get("more_body"):
        body += message["body"]
    await browser.wait(60)
    # Like some browsers, this reads no further than the first of several streams.
    assert len(json.loads(zlib.decompressobj(wbits=31).decompress(body))["runs"]) == len(runs)


async def test_under_asgi_a_dropped_download_stops_the_work(asgi_request, runs, pages_made):
    incoming = asyncio.Queue()
    incoming.put_nowait({"type": "http.request"})

    async def hang_up_at_the_first_byte(message):
        if message.get("body"):
            await incoming.put({"type": "http.disconnect"})

    # Gzip would take in all of so small a download before it gave its second piece.
    asgi_request["headers"].remove((b"accept-encoding", b"gzip"))
    await ASGIHandler()(asgi_request, incoming.get, hang_up_at_the_first_byte)
    assert "number" not in {items.key for _, items, _ in pages_made}


async def test_under_asgi_a_download_that_fails_is_never_finished(asgi_request, monkeypatch):
    monkeypatch.setattr(download, "_page", Mock(side_effect=Player.DoesNotExist))
    incoming, sent = asyncio.Queue(), AsyncMock()
    incoming.put_nowait({"type": "http.request"})
    await ASGIHandler()(asgi_request, incoming.get, sent)
    assert sent.call_args.args[0]["more_body"]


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
    assert everything_stored("memorium.removal") == before
    assert "wren" not in everything_stored().lower()
    assert Player.objects.create_user("Wren")


def test_deleting_an_account_owes_cognee_a_forget(player_client, player, finish_run, settings):
    settings.COGNEE_URL = "http://127.0.0.1:1"
    finish_run(player)
    Memory.objects.get().runs.update(sent_at=player.joined_at)
    dataset = Memory.objects.get().dataset
    player_client.post("/account/delete/", {"callsign": "Vesper"})
    assert Erasure.objects.get().dataset == dataset
