"""A second Enter cancels the first request, whose reply may or may not have arrived."""

import re
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from threading import Barrier

import pytest
from django.contrib.auth import get_user
from django.db import connection
from django.test import Client

from accounts.models import Player

pytestmark = pytest.mark.django_db

OLD, NEW = "a long passphrase", "another long passphrase"
SET = {"new_password1": NEW, "new_password2": NEW}
# Who is signed in at first, the form, where it leads, and who is signed in afterwards.
FORMS = {
    "sign-up": (None, "/", {"callsign": "Wren"}, "/briefing/", "Wren"),
    "new callsign": ("Vesper", "/", {"callsign": "Wren", "leave": ""}, "/briefing/", "Wren"),
    "sign-in": (None, "/sign-in/", {"username": "Warden", "password": OLD}, "/briefing/", "Warden"),
    "admin sign-in": (
        "Vesper",
        "/admin/login/",
        {"username": "Warden", "password": OLD, "next": "/admin/"},
        "/admin/",
        "Warden",
    ),
    "first password": ("Vesper", "/account/", SET, "/account/", "Vesper"),
    "new password": ("Warden", "/account/", {"old_password": OLD, **SET}, "/account/", "Warden"),
    "sign-out": ("Warden", "/sign-out/", {}, "/", "AnonymousUser"),
    "deletion": ("Vesper", "/account/delete/", {"callsign": "Vesper"}, "/", "AnonymousUser"),
}


def open_form(path, callsign=None, browser=None):
    browser = browser or Client(enforce_csrf_checks=True)
    if callsign:
        browser.force_login(Player.objects.get(callsign=callsign))
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(path).text)[1]
    return browser, {"csrfmiddlewaretoken": token}


def twin(browser):
    """The same browser, for a request whose reply never reaches it."""
    copy = Client(enforce_csrf_checks=True)
    copy.cookies = deepcopy(browser.cookies)
    return copy


@pytest.mark.parametrize("first_reply", ["lost", "received"])
@pytest.mark.parametrize("name", FORMS)
def test_a_form_sent_twice_ends_as_if_sent_once(name, first_reply, player, admin_user):
    before, path, fields, location, after = FORMS[name]
    browser, token = open_form(path, before)
    first = (twin(browser) if first_reply == "lost" else browser).post(path, fields | token)
    second = browser.post(path, fields | token)
    assert [first.get("Location"), second.get("Location")] == [location, location]
    assert str(get_user(browser)) == after


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("name", ["sign-up", "sign-in", "first password", "deletion"])
def test_two_sendings_at_the_same_moment_both_succeed(name, player, admin_user):
    before, path, fields, location, after = FORMS[name]
    browser, token = open_form(path, before)
    twins, together = [twin(browser), twin(browser)], Barrier(2)

    def send(client):
        together.wait()
        try:
            return client.post(path, fields | token).get("Location")
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(send, twins)) == [location, location]
    assert [str(get_user(client)) for client in twins] == [after, after]


def test_after_a_lost_reply_the_callsign_can_be_typed_again_on_a_fresh_page():
    browser, token = open_form("/")
    twin(browser).post("/", {"callsign": "Wren"} | token)
    _, token = open_form("/", browser=browser)
    assert browser.post("/", {"callsign": "Wren"} | token).url == "/briefing/"
    assert get_user(browser).callsign == "Wren"


def test_another_browser_cannot_take_a_callsign_by_sending_the_same_form():
    browser, token = open_form("/")
    browser.post("/", {"callsign": "Wren"} | token)
    other, own_token = open_form("/")
    assert other.post("/", {"callsign": "Wren"} | token).status_code == 403
    assert "taken" in other.post("/", {"callsign": "Wren"} | own_token).text
    assert get_user(other).is_anonymous


@pytest.mark.parametrize("change", [{"password": "reset by an admin"}, {"is_active": False}])
def test_a_receipt_does_not_outlive_a_new_password_or_a_ban(change):
    browser, token = open_form("/")
    twin(browser).post("/", {"callsign": "Wren"} | token)
    Player.objects.update(**change)
    assert "taken" in browser.post("/", {"callsign": "Wren"} | token).text


@pytest.mark.parametrize("path", ["/sign-in/", "/admin/login/"])
def test_every_sign_in_page_warns_a_player_who_has_no_password(player_client, player, path):
    assert "cannot come back" in player_client.get(path).text
    player.set_password(OLD)
    player.save()
    player_client.force_login(player)
    assert "cannot come back" not in player_client.get(path).text


def test_once_the_first_reply_has_arrived_a_copy_of_the_old_cookie_opens_nothing():
    browser, token = open_form("/")
    copy = twin(browser)
    browser.post("/", {"callsign": "Wren"} | token, follow=True)
    assert "taken" in copy.post("/", {"callsign": "Wren"} | token).text


@pytest.mark.django_db(transaction=True)
def test_hashing_a_password_does_not_hold_sqlites_one_write_lock(player, monkeypatch):
    browser, token = open_form("/account/", "Vesper")
    locked, set_password = [], Player.set_password

    def spy(self, password):
        locked.append(connection.vendor == "sqlite" and connection.in_atomic_block)
        set_password(self, password)

    monkeypatch.setattr(Player, "set_password", spy)
    browser.post("/account/", SET | token)
    assert locked == [False]
