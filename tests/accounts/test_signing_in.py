from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.db.models import F
from django.test import Client

PASSWORD = "a long passphrase"


@pytest.fixture
def protected(player):
    player.set_password(PASSWORD)
    player.save()
    return player


def sign_in(callsign, password, address="192.0.2.1", path="/sign-in/"):
    return Client(REMOTE_ADDR=address).post(path, {"username": callsign, "password": password})


def test_a_password_added_here_signs_in_elsewhere(player_client, player):
    player_client.post("/account/", {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert get_user(player_client) == player
    assert get_user(sign_in(" ｖｅｓｐｅｒ ", PASSWORD).client) == player


@pytest.mark.parametrize("password", ["", "!", PASSWORD])
def test_a_callsign_with_no_password_cannot_be_signed_in_to(player, password):
    assert get_user(sign_in("Vesper", password).client).is_anonymous


def test_a_weak_password_is_refused(player_client, player):
    page = player_client.post("/account/", {"new_password1": "qwerty", "new_password2": "qwerty"})
    assert "too short" in page.text
    player.refresh_from_db()
    assert not player.has_usable_password()


@pytest.mark.parametrize(
    ("password", "taken"),
    [
        *(
            (own, False)
            for own in ("Night Owl", "ＮＩＧＨＴ_ｏｗｌ", "nightowl123", "NightOwlNightOwl")
        ),
        ("a night owl in the barn", True),
    ],
)
def test_a_callsign_is_not_its_own_password(client, db, password, taken):
    client.post("/", {"callsign": "Night Owl"})
    page = client.post("/account/", {"new_password1": password, "new_password2": password})
    assert get_user(client).has_usable_password() == taken
    assert ("too like your callsign" in page.text) != taken


def test_changing_a_password_takes_the_old_one_and_signs_other_browsers_out(protected):
    here, there = (sign_in("Vesper", PASSWORD).client for _ in range(2))
    new = {"new_password1": "another passphrase", "new_password2": "another passphrase"}
    assert here.post("/account/", new).status_code == 200
    assert here.post("/account/", {**new, "old_password": PASSWORD}).status_code == 302
    assert get_user(here) == protected
    assert get_user(there).is_anonymous


def test_signing_out_asks_first(player_client, player):
    player_client.get("/sign-out/")
    assert get_user(player_client) == player
    player_client.post("/sign-out/")
    assert get_user(player_client).is_anonymous


def test_signing_in_never_leads_to_another_site(protected):
    response = sign_in("Vesper", PASSWORD, path="/sign-in/?next=https://elsewhere.example/")
    assert response.url == "/briefing/"


def test_wrong_passwords_pause_one_callsign_at_one_address_for_a_while(protected, settings):
    for spaces in range(settings.AXES_FAILURE_LIMIT):
        sign_in(f"Ves{' ' * spaces}per", "a guess")
    refused = sign_in("Vesper", PASSWORD)
    assert refused.status_code == 429
    assert "Try again in 15 minutes" in refused.text
    assert sign_in("Quill", "a guess").status_code == 200
    assert sign_in("Vesper", PASSWORD, "192.0.2.2").status_code == 302

    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert sign_in("Vesper", PASSWORD).status_code == 302


@pytest.mark.parametrize("path", ["/sign-in/", "/admin/login/"])
def test_one_guess_at_each_of_many_callsigns_is_limited_too(admin_user, settings, path):
    settings.FAILED_SIGN_INS_PER_HOUR = 2
    for callsign in ("Wren", "Lark"):
        sign_in(callsign, "a guess", path=path)
    assert "Too many wrong passwords" in sign_in("Warden", PASSWORD, path=path).text
    assert sign_in("Warden", PASSWORD, "192.0.2.2", path).status_code == 302


def test_a_guess_is_not_stored(protected):
    sign_in("Vesper", "nearly the passphrase")
    assert "nearly" not in AccessAttempt.objects.get().post_data
