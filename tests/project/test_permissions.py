"""Every route, as each kind of stranger to one player's run. Sockets are in tests/game."""

import pytest
from django.contrib import admin
from django.test import Client
from django.urls import reverse

from accounts.models import Player
from game import lifecycle
from scores.models import Score
from scores.recording import set_hidden
from shadows.models import Link
from shadows.pages import challenge
from tests.project.routes import addresses
from tests.support.backups import data_of

HELLO = {"epoch": None, "exchange": 1, "messages": [{"type": "hello", "protocol": 1}]}
PUBLIC = (200, 200, 200)
OWN_PAGE = ("/", 200, 403)
UNSEEN = (404, 404, 404)
POST_ONLY = (405, 405, 405)
# What GET gives a visitor, another player and a banned player: a status, or where it leads.
EXPECTED = {
    "start": PUBLIC,
    "scores": PUBLIC,
    "daily": PUBLIC,
    "start-daily": POST_ONLY,
    "how-to-play": PUBLIC,
    "settings": PUBLIC,
    "sign-in": PUBLIC,
    "briefing": OWN_PAGE,
    "erase": OWN_PAGE,
    "dossier": OWN_PAGE,
    "trace": OWN_PAGE,
    "history": OWN_PAGE,
    "account": OWN_PAGE,
    "key": OWN_PAGE,
    "key-noted": POST_ONLY,
    "sign-out": OWN_PAGE,
    "download-data": OWN_PAGE,
    "delete-account": OWN_PAGE,
    "memory-status": ("/", 286, 403),
    "memory-ask": POST_ONLY,
    "memory-answers": ("/", 286, 403),
    "play": ("/", "/briefing/", 403),
    "play-fight": ("/", "/briefing/", 403),
    "drill": (200, 200, "/briefing/"),
    "exchange": POST_ONLY,
    "debrief": ("/", 404, 403),
    "cases:all": OWN_PAGE,
    "cases:file": ("/", 404, 403),
    "case-picture": ("/", 404, 403),
    "shadows:own": OWN_PAGE,
    "shadows:fight-own": POST_ONLY,
    "shadows:share": POST_ONLY,
    "shadows:withdraw": ("/", "/shadow/", 403),
    "shadows:fight": ("/", 404, 403),
    "shadows:challenge": UNSEEN,
    "shadows:card": UNSEEN,
    "replay": UNSEEN,
    "replay-frames": UNSEEN,
    "rehearsal": OWN_PAGE,
    "rehearsal-frames": ("/", 404, 403),
}
STRANGERS = ("visitor", "another player", "banned player")


@pytest.fixture(params=STRANGERS)
def who(request):
    return request.param


@pytest.fixture
def stranger(who, other_player):
    client = Client()
    if who != "visitor":
        client.force_login(other_player)
    Player.objects.filter(pk=other_player.pk).update(is_active=who != "banned player")
    return client


@pytest.fixture
def private_run(run):
    set_hidden(Score.objects.get(run_id=run.pk), hidden=True)
    lifecycle.start_run(run.player, "vault")
    return run


def test_each_route_answers_a_stranger_as_it_should(who, stranger, private_run):
    answers = {name: stranger.get(path) for name, path in addresses(private_run.pk).items()}
    outcomes = {name: page.get("Location", page.status_code) for name, page in answers.items()}
    assert outcomes == {name: row[STRANGERS.index(who)] for name, row in EXPECTED.items()}
    assert [name for name, page in answers.items() if b"Vesper" in page.getvalue()] == []


def test_nothing_that_a_stranger_posts_touches_the_player(stranger, private_run, player):
    before = data_of(player)
    fields = {"callsign": "Vesper", "username": "Vesper", "player": player.pk, "map": "foundry"}
    paths = addresses(private_run.pk)
    stranger.post(paths["exchange"], HELLO, content_type="application/json")
    for path in paths.values():
        assert stranger.post(path, fields).status_code < 500
    assert data_of(player) == before
    assert lifecycle.open_run(player).saved_match.epoch == 0


def test_a_banned_player_loses_even_their_own_run(player_client, player, run):
    Player.objects.update(is_active=False)
    paths = addresses(run.pk)
    statuses = [player_client.get(paths[name]).status_code for name in ("debrief", "replay")]
    assert statuses == [403, 404]


def test_a_banned_player_cannot_drop_their_callsign_through_a_challenge(
    player_client, other_player, monkeypatch
):
    monkeypatch.setattr(challenge, "report_on", lambda owner: "a report")
    link = Link.objects.create(owner=other_player, token="abcd")
    Player.objects.filter(callsign="Vesper").update(is_active=False)
    page = player_client.post(link.get_absolute_url(), {"callsign": "Wren"}, follow=True)
    assert "is banned" in page.text
    assert not Player.objects.filter(callsign="Wren").exists()


def test_the_admin_is_closed_to_strangers(stranger):
    for model in admin.site._registry:
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        for path in ("/admin/", listing, f"{listing}1/change/", f"{listing}1/delete/"):
            assert stranger.get(path).url.startswith("/admin/login/")
            assert stranger.post(path).url.startswith("/admin/login/")


def test_every_post_needs_the_csrf_token(player, run):
    client = Client(enforce_csrf_checks=True)
    client.force_login(player)
    assert {client.post(path).status_code for path in addresses(run.pk).values()} == {403}


def test_a_polling_panel_sends_a_signed_out_page_to_the_start(client, db):
    response = client.get(reverse("memory-status"), headers={"HX-Request": "true"})
    assert response["HX-Redirect"] == "/"


def test_the_browser_may_keep_no_page_for_the_next_person(player_client, private_run):
    pages = {name: player_client.get(path) for name, path in addresses(private_run.pk).items()}
    kept = [
        name
        for name, page in pages.items()
        if "html" in page["Content-Type"] and "no-store" not in page.get("Cache-Control", "")
        if page.status_code == 200
    ]
    assert kept == []


def test_no_page_allows_or_holds_inline_script(player_client, private_run):
    for path in addresses(private_run.pk).values():
        page = player_client.get(path)
        assert "default-src 'self'" in page["Content-Security-Policy"]
        assert "unsafe" not in page["Content-Security-Policy"]
        tags = [rest.partition(">")[0] for rest in page.getvalue().decode().split("<script")[1:]]
        assert [tag for tag in tags if "src=" not in tag and "application/json" not in tag] == []
