from django.contrib.auth import get_user
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from accounts.models import Player


def test_typing_a_callsign_leads_to_the_briefing(client, db):
    assertRedirects(client.post("/", {"callsign": " Marrow "}), "/briefing/")
    assert get_user(client).callsign == "Marrow"


def test_a_taken_callsign_is_refused_with_the_cause_and_kept_as_typed(client, player):
    response = client.post("/", {"callsign": "VESPER"})
    assertContains(response, "That callsign is taken")
    assertContains(response, 'value="VESPER"')
    assert not get_user(client).is_authenticated


def test_past_the_sign_up_limit_the_page_says_so(client, db, settings):
    settings.SIGN_UPS_PER_HOUR = 1
    client.post("/", {"callsign": "Marrow"})
    client.logout()
    assertContains(client.post("/", {"callsign": "Heron"}), "Too many", status_code=429)


def test_only_a_known_player_is_offered_the_erase(client, player):
    assertNotContains(client.get("/"), "Erase enemy memory")
    client.force_login(player)
    assertContains(client.get("/"), "Erase enemy memory")


def test_a_known_player_plays_on_however_they_type_their_callsign(player_client):
    assertRedirects(player_client.post("/", {"callsign": "vesper "}), "/briefing/")
    assert Player.objects.count() == 1


def test_a_callsign_is_not_left_behind_without_asking(player_client, player):
    assertContains(player_client.post("/", {"callsign": "Marrow"}), "To come back to it")
    assert get_user(player_client) == player

    player_client.post("/", {"callsign": "Marrow", "leave": ""})
    assert get_user(player_client).callsign == "Marrow"


def test_a_suggested_callsign_is_only_filled_in_and_can_then_be_played(client, db):
    suggested = client.post("/", {"suggest": ""}).context["form"]["callsign"].value()
    assert not Player.objects.exists()
    assertRedirects(client.post("/", {"callsign": suggested}), "/briefing/")
