"""The key, as a player and a host meet it: read from a page, and typed into a form."""

import io
import re
from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from accounts.keys import SYMBOLS, matches
from accounts.models import Player
from accounts.sessions import still_signed_in

pytestmark = pytest.mark.django_db

PASSWORD = "a long passphrase"
SET = {"new_password1": PASSWORD, "new_password2": PASSWORD}


def key_on(page):
    found = re.search(r"\b[0-9A-Z]{3}-[0-9A-Z]{3}-[0-9A-Z]{3}\b", page.text)
    return found and found[0]


def sign_in(secret, callsign="Vesper", path="/sign-in/"):
    return Client().post(path, {"username": callsign, "password": secret})


def opens(secret, callsign="Vesper"):
    return str(get_user(sign_in(secret, callsign).client)) == callsign


@pytest.fixture
def key(player_client):
    return key_on(player_client.get("/account/key/"))


def test_a_new_player_is_shown_a_key_on_the_way_in_and_it_works_elsewhere(client):
    briefing = client.post("/", {"callsign": "Wren"}, follow=True)
    assert "Start run" in briefing.text
    assert opens(key_on(briefing), "Wren")


def test_a_player_from_before_keys_is_shown_one_until_they_have_written_it_down(player_client):
    key = key_on(player_client.get("/"))
    assert key and key_on(player_client.get("/scores/")) == key
    assert player_client.post("/account/key/noted/", {"next": "/scores/"}).url == "/scores/"
    assert key_on(player_client.get("/scores/")) is None
    assert key_on(player_client.get("/account/key/")) == key


@pytest.mark.parametrize("back", ["//elsewhere.example", "https://elsewhere.example", "x", "/\n"])
def test_noting_a_key_leads_only_to_this_site(player_client, back):
    assert player_client.post("/account/key/noted/", {"next": back}).url == "/briefing/"


@pytest.mark.parametrize(
    "typed",
    [
        *("K01-58V-2M6", "k0158v2m6", " k01 58v 2m6 ", "K01–58V—2M6.", "KOI-SBU-ZMG"),
        *("kol 58v 2m6", "Ｋ０１ー５８Ｖー２Ｍ６", "\u041a\u041e1-58V-2\u041c6"),
    ],
)
def test_a_key_is_taken_as_people_copy_it(player, typed):
    Player.objects.update(key="K01-58V-2M6")
    assert opens(typed)


def test_no_two_symbols_of_a_key_are_taken_for_each_other():
    assert [one + other for one in SYMBOLS for other in SYMBOLS if matches(one, other)] == [
        symbol * 2 for symbol in SYMBOLS
    ]


@pytest.mark.parametrize("typed", ["-", "---", " "])
def test_nothing_opens_a_callsign_that_has_no_key_yet(player, typed):
    assert not opens(typed)


def test_a_key_opens_only_its_own_callsign_and_only_whole(key, other_player):
    assert [opens(key, "Quill"), opens(key[:-1]), opens(f"{key}7")] == [False] * 3


def test_wrong_keys_pause_a_callsign_as_wrong_passwords_do(key, settings):
    for _ in range(settings.AXES_FAILURE_LIMIT):
        sign_in("AAA-AAA-AAA")
    assert sign_in(key).status_code == 429


@pytest.mark.parametrize(
    ("path", "field"), [("/account/key/", "password"), ("/account/", "old_password")]
)
def test_guesses_from_a_signed_in_browser_are_limited_too(player_client, settings, path, field):
    player_client.post("/account/", SET)
    player_client.post("/account/key/noted/")
    for _ in range(settings.AXES_FAILURE_LIMIT):
        player_client.post(path, {field: "AAA-AAA-AAA"})
    assert player_client.post(path, {field: PASSWORD}).status_code == 429


def test_one_key_cannot_fill_the_site_with_sessions(key, settings):
    settings.SIGN_INS_PER_CALLSIGN_PER_HOUR = 2
    assert [opens(key) for _ in range(3)] == [True, True, False]


def test_replacing_a_key_shuts_out_whoever_had_the_old_one(player_client, player, key):
    thief = sign_in(key).client
    socket = get_user(thief), thief.session.session_key
    new = key_on(player_client.post("/account/key/", {"replace": "0"}, follow=True))
    assert [opens(key), opens(new)] == [False, True]
    assert not still_signed_in(*socket)
    assert get_user(thief).is_anonymous
    assert get_user(player_client) == player


def test_an_old_page_does_not_replace_a_newer_key(player_client, key):
    new = key_on(player_client.post("/account/key/", {"replace": "0"}, follow=True))
    player_client.post("/account/key/", {"replace": "0"})
    assert opens(new)


def test_a_new_password_shows_a_new_key_and_retires_the_old(player_client, key):
    new = key_on(player_client.post("/account/", SET, follow=True))
    assert [opens(key), opens(new), opens(PASSWORD)] == [False, True, True]


def test_behind_a_password_the_key_is_neither_shown_nor_replaced(player_client, monkeypatch):
    key = key_on(player_client.post("/account/", SET, follow=True))
    assert key
    later = timezone.now() + timedelta(minutes=6)
    monkeypatch.setattr(timezone, "now", lambda: later)
    paths = ("/", "/account/", "/account/key/", "/sign-out/", "/sign-in/", "/admin/login/")
    pages = [player_client.get(path) for path in paths]
    pages.append(player_client.post("/", {"callsign": "Wren"}))
    pages.append(player_client.post("/account/key/", {"replace": "0"}, follow=True))
    assert set(map(key_on, pages)) == {None}
    assert key_on(player_client.post("/account/key/", {"password": PASSWORD}, follow=True)) == key


def test_the_key_replaces_a_forgotten_password(player_client):
    key = key_on(player_client.post("/account/", SET, follow=True))
    new = {"new_password1": "another passphrase", "new_password2": "another passphrase"}
    sign_in(key).client.post("/account/", {"old_password": key, **new})
    assert opens("another passphrase")


@pytest.mark.parametrize("path", ["/sign-out/", "/sign-in/", "/admin/login/"])
def test_each_way_out_of_a_callsign_shows_the_way_back(player_client, key, path):
    player_client.post("/account/key/noted/")
    assert key_on(player_client.get(path)) == key


def test_two_pupils_share_a_computer_and_lose_nothing(player_client, player):
    player_client.post("/account/key/noted/")
    key = key_on(player_client.post("/", {"callsign": "Wren"}))
    player_client.post("/", {"callsign": "Wren", "leave": ""})
    assert get_user(player_client).callsign == "Wren"
    player_client.post("/sign-in/", {"username": "vesper", "password": key})
    assert get_user(player_client) == player


@pytest.mark.parametrize("right", ["is_staff", "is_superuser"])
@pytest.mark.parametrize("path", ["/sign-in/", "/admin/login/"])
def test_a_key_never_opens_a_staff_account(key, right, path):
    Player.objects.update(**{right: True})
    assert get_user(sign_in(key, path=path).client).is_anonymous


def test_a_browser_that_came_in_by_key_does_not_become_staff_with_its_player(player, key):
    browser = sign_in(key).client
    player.refresh_from_db()
    player.is_staff = True
    player.save()
    assert browser.get("/admin/").url.startswith("/admin/login/")


def test_staff_are_given_no_key(client, admin_user):
    client.force_login(admin_user)
    pages = [client.get(path, follow=True) for path in ("/", "/account/key/", "/sign-out/")]
    assert set(map(key_on, pages)) == {None}
    with pytest.raises(CommandError, match="is staff"):
        call_command("key", "Warden")


def test_a_host_reads_out_a_lost_key_or_replaces_it(key, settings):
    def printed(*options):
        call_command("key", "vesper", *options, stdout=(output := io.StringIO()))
        return output.getvalue().strip()

    for _ in range(settings.AXES_FAILURE_LIMIT):
        sign_in("AAA-AAA-AAA")
    assert printed() == key
    assert opens(key)
    assert [opens(printed("--new")), opens(key)] == [True, False]


def test_an_admin_gives_a_new_key(admin_user, player, key):
    host = Client()
    host.force_login(admin_user)
    action = {"action": "give_key", "_selected_action": [player.pk]}
    new = key_on(host.post("/admin/accounts/player/", action, follow=True))
    assert [opens(new), opens(key)] == [True, False]


def test_a_player_needs_a_password_before_they_are_made_staff(client, admin_user, player):
    client.force_login(admin_user)
    fields = {"callsign": "Vesper", "is_active": "on", "is_staff": "on"}
    page = client.post(f"/admin/accounts/player/{player.pk}/change/", fields)
    assert "give this player a password first" in page.text


@pytest.mark.parametrize(("path", "then"), [("/", "/briefing/"), ("/drills/lane/",) * 2])
def test_a_taken_callsign_leads_to_signing_in_with_it(key, path, then):
    browser = Client()
    page = browser.post(path, {"callsign": "vesper"}).text
    link = re.search(r'href="([^"]+)">It is mine', page)[1].replace("&amp;", "&")
    assert 'value="vesper"' in browser.get(link).text
    assert browser.post(link, {"username": "vesper", "password": key}).url == then


def test_a_banned_player_is_told_so_by_each_door(player_client, player):
    key = key_on(player_client.post("/account/", SET, follow=True))
    Player.objects.update(is_active=False)
    for secret in (key, PASSWORD):
        assert "is banned" in sign_in(secret).text
        assert not opens(secret)
    assert "is banned" not in sign_in("a guess").text
    assert "is banned" in player_client.get("/").text
    assert "is banned" in player_client.post("/", {"callsign": "Vesper"}, follow=True).text


def test_a_banned_player_is_shown_the_way_back_before_taking_a_new_callsign(player_client, key):
    Player.objects.update(is_active=False)
    warning = player_client.post("/", {"callsign": "Wren"})
    assert "if the ban is lifted" in warning.text
    assert key_on(warning) == key
    assert Player.objects.count() == 1


def test_a_browser_that_was_shut_out_sees_no_key_through_a_ban(player_client, player, key):
    player.replace_key()
    Player.objects.update(is_active=False)
    assert key_on(player_client.get("/sign-in/")) is None
