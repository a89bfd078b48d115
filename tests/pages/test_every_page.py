import pytest
from django.test import Client
from django.urls import reverse
from django.utils.html import escape
from django.views import defaults
from pytest_django.asserts import assertContains, assertRedirects

from arena.levels.definitions import LEVELS
from arena.reads import READS
from arena.weapons import WEAPONS
from memorium.http.refusals import bad_request

PRIVATE = [
    *map(reverse, ["briefing", "dossier", "trace", "erase", "history", "memory-status"]),
    reverse("debrief", args=[1]),
]


@pytest.mark.parametrize("path", PRIVATE)
def test_a_players_pages_turn_away_a_visitor_and_a_banned_player(client, player, path):
    assertRedirects(client.get(path), "/")
    client.force_login(player)
    player.is_active = False
    player.save()
    assertContains(client.get(path), "banned", status_code=403)


def test_how_to_play_covers_every_level_weapon_and_read(client):
    response = client.get(reverse("how-to-play"))
    sentences = [
        *(level.goal for level in LEVELS.values()),
        *(weapon.edge for weapon in WEAPONS.values()),
        *(text for read in READS.values() for text in (read.counter, read.answer)),
    ]
    for sentence in sentences:
        assertContains(response, escape(sentence))


def test_a_missing_page_offers_a_way_back(client):
    assertContains(client.get("/nowhere/"), "Back to the start", status_code=404)


def test_a_form_without_its_token_changes_nothing_and_says_so(db):
    response = Client(enforce_csrf_checks=True).post("/", {"callsign": "Marrow"})
    assertContains(response, "Nothing was changed", status_code=403)


@pytest.mark.parametrize(("view", "code"), [(bad_request, 400), (defaults.permission_denied, 403)])
def test_refusals_are_dressed_like_the_site(rf, view, code):
    response = view(rf.get("/"), Exception())
    assertContains(response, "Back to the start", status_code=code)


def test_the_failure_page_needs_no_database(rf):
    assertContains(defaults.server_error(rf.get("/")), "Signal lost", status_code=500)
