"""A second Enter cancels the first request, whose reply may or may not have arrived."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from copy import deepcopy
from threading import Barrier

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import Player, Receipt
from accounts.repeats import PATIENCE
from memorium.process import passwords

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
    "new key": ("Vesper", "/account/key/", {"replace": "0"}, "/account/key/", "Vesper"),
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


def test_a_form_sent_many_times_with_no_session_makes_one_session():
    browser, token = open_form("/")
    copies = [twin(browser) for _ in range(20)]
    assert {copy.post("/", {"callsign": "Wren"} | token).url for copy in copies} == {"/briefing/"}
    assert {get_user(copy).callsign for copy in copies} == {"Wren"}
    assert Session.objects.count() == 1


def test_a_form_goes_through_when_the_sending_that_it_ran_into_has_already_gone():
    browser, token = open_form("/")
    collisions = ["once"]

    def collide(execute, sql, *arguments):
        # The rival's row goes when the failed insert is rolled back.
        if sql.startswith('INSERT INTO "accounts_receipt"') and collisions:
            collisions.pop()
            execute(sql, *arguments)
        return execute(sql, *arguments)

    with connection.execute_wrapper(collide):
        assert browser.post("/", {"callsign": "Wren"} | token).url == "/briefing/"
    assert not collisions


def test_a_form_whose_first_sending_died_with_its_process_goes_through():
    browser, token = open_form("/")
    twin(browser).post("/", {"callsign": "Wren"} | token)
    Receipt.objects.update(player=None, session_key="", made_at=timezone.now() - PATIENCE)
    Player.objects.all().delete()
    assert browser.post("/", {"callsign": "Wren"} | token).url == "/briefing/"


def test_once_the_first_reply_has_arrived_a_copy_of_the_old_cookie_opens_nothing():
    browser, token = open_form("/")
    copy = twin(browser)
    browser.post("/", {"callsign": "Wren"} | token, follow=True)
    assert "taken" in copy.post("/", {"callsign": "Wren"} | token).text


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("name", ["sign-in", "admin sign-in", "first password", "new password"])
def test_a_request_holds_no_connection_while_it_waits_to_hash(name, player, settings, monkeypatch):
    settings.PASSWORD_HASHERS = ["memorium.process.passwords.OneAtATimeHasher"]
    monkeypatch.setattr(PBKDF2PasswordHasher, "iterations", 1)
    Player.objects.create_superuser("Warden", OLD)
    before, path, fields, location, _ = FORMS[name]
    browser, token = open_form(path, before)
    held = []

    class Turn(nullcontext):
        def __enter__(self):
            held.append(connection.connection is not None)

    monkeypatch.setattr(passwords, "_turn", Turn())
    assert browser.post(path, fields | token).url == location
    assert set(held) == {False}
