"""Browsers send a host's cookies to every port of it."""

import re

import httpx
import pytest
from channels.db import database_sync_to_async
from channels.testing import WebsocketCommunicator
from django.contrib.auth import get_user
from django.test import Client
from django.utils.module_loading import import_string

from game import lifecycle
from tests.support.processes import PATIENCE
from tests.support.servers import Installation, session_cookies

OTHER_NAMES = ["memorium_session", "memorium_session_0123abcd"]
FOREIGN = "f" * 32


def token_on(page):
    return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]


def test_two_sites_on_one_host_leave_each_others_cookies_alone(tmp_path):
    """They even share a secret key, as they would from one `.env`."""
    first, second = (Installation(tmp_path / name, SECRET_KEY="k" * 50) for name in "ab")
    with first.server() as one, second.server() as two, httpx.Client(trust_env=False) as browser:

        def sign_up(site, callsign):
            form = {"callsign": callsign, "csrfmiddlewaretoken": token_on(browser.get(site.url))}
            browser.post(site.url, data=form)

        browser.timeout = 60
        sign_up(one, "Wren")
        open_form = {"csrfmiddlewaretoken": token_on(browser.get(f"{one.url}/sign-out/"))}
        sign_up(two, "Lark")
        assert "Wren" in browser.get(f"{one.url}/account/").text
        assert browser.post(f"{one.url}/sign-out/", data=open_form).status_code == 302
        assert "Lark" in browser.get(f"{two.url}/account/").text


@pytest.mark.parametrize("name", OTHER_NAMES)
def test_a_session_outlasts_an_upgrade_or_a_move(client, player, settings, name):
    client.cookies["memorium_session_99999999"] = FOREIGN
    [client.cookies[name]] = session_cookies(player).values()
    page = client.get("/scores/")
    assert "Vesper" in page.text
    assert page.cookies[settings.SESSION_COOKIE_NAME].value == client.cookies[name].value
    client.post("/sign-out/")
    del client.cookies[settings.SESSION_COOKIE_NAME]
    assert client.get("/account/").url == "/"


@pytest.mark.parametrize("name", OTHER_NAMES)
def test_another_sites_session_is_neither_deleted_nor_taken(client, db, name):
    client.cookies[name] = FOREIGN
    client.get("/")
    client.post("/", {"callsign": "Wren"})
    assert client.session.session_key != FOREIGN
    client.post("/account/delete/", {"callsign": "Wren"})
    assert client.cookies[name].value == FOREIGN


def test_no_cookie_has_a_name_that_another_site_would_use(player_client, settings):
    player_client.get("/account/delete/")
    player_client.post("/account/delete/", {"callsign": "Vesper"})
    assert set(player_client.cookies) == {settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME}
    assert "are deleted" in player_client.get("/").text


def test_a_form_that_was_open_during_an_upgrade_can_be_sent(db):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies["csrftoken"] = "a" * 32
    browser.post("/", {"callsign": "Wren", "csrfmiddlewaretoken": "a" * 32})
    assert get_user(browser).callsign == "Wren"


async def test_a_socket_reconnects_after_an_upgrade(transactional_db, player):
    await database_sync_to_async(lifecycle.start_run)(player, "foundry")
    [session] = (await database_sync_to_async(session_cookies)(player)).values()
    headers = [(b"host", b"localhost"), (b"origin", b"http://localhost")]
    headers.append((b"cookie", f"memorium_session={session}".encode()))
    # Importing it prepares the database, so that must wait for a test.
    socket = WebsocketCommunicator(import_string("memorium.asgi.application"), "/ws/play/", headers)
    await socket.connect(timeout=PATIENCE)
    await socket.send_json_to({"type": "hello", "protocol": 1})
    assert (await socket.receive_json_from(timeout=PATIENCE))[0]["type"] == "state"
    await socket.disconnect(timeout=PATIENCE)
