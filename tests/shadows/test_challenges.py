import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import Player
from arena.perks import FIRST_PERKS, PERKS
from arena.records.level_record import LevelRecord
from arena.storage import dump, load
from game import lifecycle
from game.models import Run
from memory import facade as memory
from shadows import challenges, links
from shadows.scouting import results_of
from tests.game.runs import Session
from tests.memory.records import finish_run, level
from tests.shadows.owners import fought, with_shadow


def test_the_dossier_leads_to_the_shadow_after_two_runs(player_client, player):
    finish_run(player)
    assert "Fight your shadow" not in player_client.get(reverse("dossier")).text
    finish_run(player)
    assert "Fight your shadow" in player_client.get(reverse("dossier")).text


def test_fighting_your_shadow_leaves_your_run_the_memory_and_its_record_alone(player_client, owner):
    run, briefing = lifecycle.start_run(owner, "vault"), memory.current_briefing(owner)
    first, again = (player_client.post(reverse("shadows:fight-own")).url for _ in range(2))
    fight = Run.objects.get(kind="shadow")
    assert (first, again, fight.map_id) == (fight.play_url, fight.play_url, "foundry")

    session = Session(owner, fight).begin("shotgun")
    assert session.level.world.enemy.weapon == "rifle"
    fought(owner, None, "won", "won")

    assert "You beat your shadow" in player_client.get(fight.get_absolute_url()).text
    assert (lifecycle.open_run(owner), memory.current_briefing(owner)) == (run, briefing)
    assert str(results_of(owner)) == "No result yet"
    assert not owner.scores.exists()


def test_the_page_after_a_fight_credits_the_shadow_only_with_what_it_did(player_client, owner):
    fight = fought(owner, None, "died", "died")
    for attempt, side in zip(fight.attempts.all(), ("right", "left"), strict=True):
        attempt.stored_shadow_record = dump(level(side, "rifle", "rush"))
        attempt.save()
    for _ in range(2):
        finish_run(owner, "centre", "railgun")

    page = player_client.get(fight.get_absolute_url())
    assert [(habit.title, habit.used, habit.evidence) for habit in page.context["used"]] == [
        ("Picks the rifle", "Rounds 1 and 2", "10 of 10 fights"),
        ("Takes the left lane", "Round 2", "10 of 10 fights"),
    ]
    assert "Not seen this time: Lies in wait" in page.text


def test_a_stranger_reads_the_report_types_a_name_and_is_in_the_fight(visitor, link):
    report = visitor.get(link.get_absolute_url()).text
    for scouted in ("Picks the rifle", "Takes the left lane", "Lies in wait", "10 of 10 fights"):
        assert scouted in report
    assert "Waits at" not in report
    response = visitor.post(link.get_absolute_url(), {"callsign": " Wren "})
    fight = Run.objects.get(player__callsign="Wren", watcher=link.owner)
    assert response.url == fight.play_url
    assert visitor.get(fight.play_url).status_code == 200


def test_a_name_sent_twice_gives_one_player_and_one_fight(visitor, link):
    visitor.get(link.get_absolute_url())
    reply_lost = Client()
    reply_lost.cookies.load({name: kept.value for name, kept in visitor.cookies.items()})
    places = [
        client.post(link.get_absolute_url(), {"callsign": "Wren"}).url
        for client in (reply_lost, visitor, visitor)
    ]
    assert places == [Run.objects.get().play_url] * 3
    assert visitor.get(places[0]).status_code == 200


def test_a_name_that_is_taken_is_refused_beside_the_report(visitor, link):
    page = visitor.post(link.get_absolute_url(), {"callsign": "VESPER"})
    assert "taken" in page.text and "Scouting report" in page.text
    assert not Run.objects.exists()


def test_a_signed_in_friend_fights_under_their_own_callsign(friend_client, other_player, link):
    friend_client.post(link.get_absolute_url(), {"callsign": "Wren"})
    assert (Run.objects.get().player, Player.objects.count()) == (other_player, 2)


def test_the_record_counts_fights_that_were_won_or_lost(player_client, owner, other_player, link):
    fought(other_player, link, "won", "died", "won")
    fought(other_player, link, "died", "timeout")
    fought(other_player, link, "died", "died")
    lifecycle.end_fight(fought(other_player, link, "won"))
    challenges.start(other_player, link)
    assert str(results_of(owner)) == "Won 2, lost 1"
    page = player_client.get(reverse("shadows:own")).text
    for shown in ("Quill", "Beat it 2–1", "Lost 0–2", "Stopped at 1–0", "In progress"):
        assert shown in page


def test_a_fight_is_seen_by_its_two_players_alone(
    player_client, friend_client, admin_client, other_player, link
):
    fight = fought(other_player, link, "won", "won")
    for address in (fight.get_absolute_url(), reverse("replay", args=[fight.pk])):
        seen = [
            one.get(address).status_code for one in (player_client, friend_client, admin_client)
        ]
        assert seen == [200, 200, 404]
    theirs = friend_client.get(fight.get_absolute_url()).text
    assert "Play your own run" in theirs and "10 of 10" not in theirs


def test_a_rematch_is_offered_only_through_the_link_that_was_sent(
    friend_client, owner, other_player, link
):
    address = fought(other_player, link, "died", "died").get_absolute_url()
    assert link.token in friend_client.get(address).text
    links.withdraw(owner)
    newer = links.share(owner)
    page = friend_client.get(address).text
    assert "Fight again" not in page and newer.token not in page


def test_a_banned_challengers_name_leaves_the_owners_page(player_client, other_player, link):
    fought(other_player, link, "won", "won")
    Player.objects.filter(pk=other_player.pk).update(is_active=False)
    assert "Quill" not in player_client.get(reverse("shadows:own")).text


def test_the_longest_callsign_can_be_challenged(owner, other_player, link):
    owner.callsign = "\N{SUPERHERO}\u200d\N{FEMALE SIGN}\ufe0f" * 20
    owner.save()
    fight = challenges.start(other_player, link)
    Run._meta.get_field("opponent").run_validators(fight.opponent)
    assert fight.opponent.startswith(owner.callsign)


def test_each_round_names_the_weapon_that_the_shadow_held(owner):
    rounds = [one for _ in range(3) for one in fought(owner, None, "won", "won").attempts.all()]
    assert {
        (one.record.enemy_weapon, load(LevelRecord, one.stored_shadow_record).weapon)
        for one in rounds
    } == {("rifle",) * 2}


def test_a_damaged_record_costs_the_page_only_what_it_held(player_client, owner):
    fight = fought(owner, None, "died", "died")
    damaged = {"version": 1, "data": "?"}
    fight.attempts.filter(number=1).update(stored_record=damaged, stored_shadow_record=damaged)
    fight.challenge.stored_traits.append(damaged)
    fight.challenge.save()
    page = player_client.get(fight.get_absolute_url())
    assert page.text.count("It won") == 2
    assert ("Picks the rifle", "Round 2") in [(one.title, one.used) for one in page.context["used"]]


def test_a_challenger_finds_a_saved_fight_from_the_briefing_and_from_the_link(
    friend_client, other_player, link
):
    assert "shadow fights" not in friend_client.get(reverse("briefing")).text
    fight = fought(other_player, link, "won")
    for address in (reverse("briefing"), reverse("shadows:own")):
        assert f'href="{fight.play_url}"' in friend_client.get(address).text
    assert "Resume fight" in friend_client.get(link.get_absolute_url()).text


@pytest.mark.parametrize("has_shadow", [False, True])
def test_a_challenger_finds_a_finished_fight_and_its_replay(
    friend_client, other_player, link, has_shadow
):
    if has_shadow:
        with_shadow(other_player)
    fight = fought(other_player, link, "won", "died", "won")
    assert f'href="{reverse("shadows:own")}#fought"' in friend_client.get(reverse("briefing")).text
    page = friend_client.get(reverse("shadows:own")).text
    replay = reverse("replay", args=[fight.pk])
    for shown in ("Vesper", "Beat it 2–1", fight.get_absolute_url(), replay):
        assert shown in page


@pytest.mark.parametrize(
    ("end", "rounds", "says"),
    [
        (links.withdraw, ["won"], "link has been withdrawn"),
        (links.withdraw, [], "link has been withdrawn"),
        (lifecycle.erase_memory, ["won"], "has been erased"),
    ],
    ids=["withdrawn", "withdrawn before a shot", "erased"],
)
def test_a_challenger_whose_fight_is_ended_by_the_owner_is_told_why(
    friend_client, other_player, link, end, rounds, says
):
    friend_client.post(link.get_absolute_url())
    fight = fought(other_player, link, *rounds)
    end(link.owner)
    assert says in friend_client.get(fight.get_absolute_url(), follow=True).text


@pytest.mark.parametrize(
    ("outcome", "to_owner", "to_friend"),
    [("died", "your shadow won", "the shadow won"), ("won", "your shadow lost", "you won")],
)
def test_a_replay_gives_the_result_from_its_viewers_side(
    player_client, friend_client, other_player, link, outcome, to_owner, to_friend
):
    replay = reverse("replay", args=[fought(other_player, link, outcome, outcome).pk])
    assert to_owner in player_client.get(replay).text
    assert to_friend in friend_client.get(replay).text


def test_a_renamed_owners_old_callsign_leaves_every_fight_replay_and_download(
    friend_client, owner, other_player, link
):
    finished, saved = fought(other_player, link, "won", "won"), fought(other_player, link, "won")
    owner.callsign = "Wren"
    owner.save()
    for address in (
        reverse("replay", args=[finished.pk]),
        saved.play_url,
        reverse("download-data"),
    ):
        text = friend_client.get(address).getvalue().decode()
        assert ("Wren" in text, "Vesper" in text) == (True, False)


def test_a_shadows_pages_name_the_perks_that_it_brings_to_the_fight(
    player_client, visitor, player, other_player
):
    favourite = PERKS[FIRST_PERKS[0]]
    link = links.share(with_shadow(player, perks_used=(favourite.name,)))
    for page in (player_client.get(reverse("shadows:own")), visitor.get(link.get_absolute_url())):
        assert [perk for perk in PERKS.values() if perk.title in page.text] == [favourite]
    level = Session(other_player, challenges.start(other_player, link)).begin().level
    assert [(perk.name, perk.who) for perk in level.perks] == [(favourite.name, "enemy")]
