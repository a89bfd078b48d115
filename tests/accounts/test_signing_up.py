from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from accounts.models import HourlyCount, Player

pytestmark = pytest.mark.django_db


def sign_up(callsign, address="192.0.2.1", **headers):
    return Client(REMOTE_ADDR=address, headers=headers).post("/", {"callsign": callsign})


def test_typing_a_callsign_is_enough_to_play(client):
    assert client.post("/", {"callsign": "Wren"}).url == "/briefing/"
    assert get_user(client).callsign == "Wren"
    assert not get_user(client).has_usable_password()


def test_typing_anothers_callsign_gives_nothing_and_keeps_what_was_typed(client, player):
    page = client.post("/", {"callsign": "vESPER"}).text
    assert "That callsign is taken" in page
    assert 'value="vESPER"' in page
    assert get_user(client).is_anonymous


def test_playing_renews_the_cookie_once_a_day(player_client, settings, monkeypatch):
    name = settings.SESSION_COOKIE_NAME
    assert player_client.get("/briefing/").cookies[name]["max-age"] > 365 * 24 * 3600
    assert name not in player_client.get("/briefing/").cookies
    tomorrow = timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    assert name in player_client.get("/briefing/").cookies


def test_a_classroom_behind_one_address_can_sign_up():
    assert {sign_up(f"Pupil {number}").status_code for number in range(40)} == {302}


def test_sign_ups_past_the_limit_are_refused_for_that_address_and_hour(settings, monkeypatch):
    settings.SIGN_UPS_PER_HOUR = 1
    sign_up("Wren")
    refused = sign_up("Lark")
    assert refused.status_code == 429
    assert "Too many new callsigns" in refused.text
    assert sign_up("Lark", "192.0.2.2").status_code == 302

    later = timezone.now() + timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert sign_up("Finch").status_code == 302
    assert HourlyCount.objects.count() == 1


def test_a_refused_callsign_does_not_count_against_the_limit(settings, player):
    settings.SIGN_UPS_PER_HOUR = 1
    sign_up("Vesper")
    sign_up("Wren")
    assert Player.objects.filter(callsign="Wren").exists()


def test_an_ipv6_network_counts_as_one_address(settings):
    settings.SIGN_UPS_PER_HOUR = 1
    sign_up("Wren", "2001:db8::1")
    assert sign_up("Lark", "2001:db8::2").status_code == 429
    assert sign_up("Lark", "2001:db8:0:1::1").status_code == 302


def test_claiming_another_address_does_not_lift_the_limit(settings):
    settings.SIGN_UPS_PER_HOUR = 1
    sign_up("Wren")
    assert sign_up("Lark", x_forwarded_for="198.51.100.7").status_code == 429
