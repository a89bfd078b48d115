import re

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.test import Client
from django.urls import reverse

from accounts.models import Player
from game import lifecycle, saves
from game.live.refusals import RefusedError
from game.models import Run
from memory import facade
from scores.models import Score
from tests.game.runs import Session

PLAYERS = "/admin/accounts/player/"


def act(client, action, player, **fields):
    return client.post(PLAYERS, {"action": action, "_selected_action": player.pk, **fields})


def edit(client, player, **fields):
    form = {"callsign": player.callsign, "is_active": "on", **fields}
    return client.post(f"{PLAYERS}{player.pk}/change/", form)


def on_the_board(callsign):
    return callsign in Client().get("/scores/").text


@pytest.fixture
def career(player, run):
    """A run in a case, a try at the daily run and a perk."""
    lifecycle.start_daily(player)
    player.perks.create(name="encore")


def test_every_admin_page_opens(admin_client, career):
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        assert admin_client.get(reverse(f"{name}_changelist"), {"q": "ves"}).status_code == 200
        for row in model.objects.all():
            assert admin_client.get(reverse(f"{name}_change", args=[row.pk])).status_code == 200


@pytest.mark.parametrize(
    ("callsign", "term"),
    [
        ("Ярослава", "росл"),
        ("Ярослава", "ЯРОСЛАВА"),
        ("Zoë", "zoe"),
        ("Zoe", "zoë"),
        ("Łukasz Sørensen", "lukasz soren"),
        ("Işık Cæsar", "isik caesar"),
        ("Ἑλένη", "ελενη"),
    ],
)
def test_players_are_found_whatever_the_case_or_accents(admin_client, player, callsign, term):
    sought = Player.objects.create_user(callsign)
    assert list(admin_client.get(PLAYERS, {"q": term}).context["cl"].result_list) == [sought]


def test_a_players_page_shows_the_dossier_and_leads_to_all_their_play(admin_client, player, career):
    page = admin_client.get(f"{PLAYERS}{player.pk}/change/").text
    assert facade.current_briefing(player).dossier[1] in page.replace("&#x27;", "'")
    links = re.findall(rf'href="(/admin/(\w+/\w+)/\?player={player.pk})"', page)
    assert {name: admin_client.get(link).context["cl"].result_count for link, name in links} == {
        "game/run": 2,
        "scores/score": 1,
        "cases/case": 1,
        "game/firsttry": 1,
        "game/earnedperk": 1,
    }


def test_renaming_follows_the_rules_for_callsigns(admin_client, player, other_player, run):
    assert "looks too much like" in edit(admin_client, player, callsign="Qui11").text
    edit(admin_client, player, callsign="Wren")
    assert Player.objects.get_by_natural_key("wren") == player
    assert on_the_board("Wren")


@pytest.mark.parametrize("by_action", [True, False])
def test_a_ban_ends_live_play_and_hides_scores_until_lifted(admin_client, player, run, by_action):
    browser = Client()
    browser.force_login(player)
    lifecycle.start_run(player, "foundry")
    live = Session(player).begin().walk(3)
    act(admin_client, "ban", player) if by_action else edit(admin_client, player, is_active="")

    with pytest.raises(RefusedError):
        saves.write(live.ticket, saves.freeze(live.match))
    assert not on_the_board("Vesper")
    assert "banned" in browser.get("/briefing/").text

    act(admin_client, "unban", player)
    assert on_the_board("Vesper")
    assert browser.get("/briefing/").status_code == 200


def test_an_admin_cannot_ban_themselves(admin_client, admin_user):
    act(admin_client, "ban", admin_user)
    assert Player.objects.get().is_active


def test_a_reset_password_lets_a_player_back_in_though_they_guessed_until_paused(
    admin_client, player, settings
):
    for _ in range(settings.AXES_FAILURE_LIMIT):
        guessed = Client().post("/sign-in/", {"username": "Vesper", "password": "a guess"})
    assert guessed.status_code == 429
    fields = {"password1": "a new passphrase", "password2": "a new passphrase"}
    admin_client.post(f"{PLAYERS}{player.pk}/password/", {**fields, "usable_password": "true"})
    signed_in = Client().post("/sign-in/", {"username": "Vesper", "password": "a new passphrase"})
    assert signed_in.get("Location") == "/briefing/"


def test_erasing_asks_first_and_keeps_scores(admin_client, player, run):
    assert "cannot be undone" in act(admin_client, "erase", player).text
    assert facade.current_briefing(player).runs == 1
    act(admin_client, "erase", player, confirmed="Erase")
    assert facade.current_briefing(player).runs == 0
    assert on_the_board("Vesper")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("by_action", [True, False])
def test_deleting_a_player_takes_their_data_and_their_name(admin_client, player, career, by_action):
    if by_action:
        act(admin_client, "delete_selected", player, post="yes")
    else:
        admin_client.post(f"{PLAYERS}{player.pk}/delete/", {"post": "yes"})
    assert not Player.objects.filter(pk=player.pk).exists()
    assert not Run.objects.exists()
    assert not Score.objects.exists()
    assert LogEntry.objects.get().object_repr == "A deleted player"


@pytest.mark.parametrize("model", [Run, Score])
def test_a_run_and_its_score_cannot_be_parted(admin_client, run, model):
    page = f"admin:{model._meta.app_label}_{model._meta.model_name}_delete"
    response = admin_client.post(reverse(page, args=[model.objects.get().pk]), {"post": "yes"})
    assert (response.status_code, model.objects.count()) == (403, 1)


def test_a_score_can_be_hidden(admin_client, run):
    fields = {"action": "hide", "_selected_action": Score.objects.get().pk}
    admin_client.post("/admin/scores/score/", fields)
    assert not on_the_board("Vesper")


def test_a_moderator_can_neither_promote_a_player_nor_touch_staff(client, player, admin_user):
    moderator = Player.objects.create_user("Moderator", is_staff=True)
    moderator.user_permissions.add(Permission.objects.get(codename="change_player"))
    client.force_login(moderator)
    edit(client, player, callsign="Wren", is_superuser="on", is_staff="on")
    player.refresh_from_db()
    assert (player.callsign, player.is_superuser, player.is_staff) == ("Wren", False, False)
    assert client.get(f"{PLAYERS}{admin_user.pk}/password/").status_code == 404


@pytest.mark.parametrize("typed", ["ärger", "ÖLMANN ärg", "a\u0308rger"])
def test_every_list_finds_a_callsign_in_any_case_and_script(client, admin_user, finish_run, typed):
    finish_run(Player.objects.create_user("Ärger Ölmann"))
    finish_run(Player.objects.create_user("Wren"))
    client.force_login(admin_user)
    for listing in ("accounts/player", "game/run", "scores/score"):
        rows = client.get(f"/admin/{listing}/", {"q": typed}).context["cl"].result_list
        assert [str(getattr(row, "player", row)) for row in rows] == ["Ärger Ölmann"]
