import pytest
from django.urls import reverse

from accounts.models import Player
from game import lifecycle
from game.models import Run
from memorium.data.player_data import delete_player, export_player
from memory.models import RememberedRun
from shadows import challenges, links
from shadows.models import Link
from shadows.scouting import results_of, shadow_of
from tests.game.runs import Session
from tests.shadows.owners import fought, with_shadow

OWN, SHARE, WITHDRAW = (reverse(f"shadows:{name}") for name in ("own", "share", "withdraw"))


def test_nothing_is_shared_until_the_owner_has_read_what_will_be(player_client, owner):
    assert "The link will share" in player_client.get(OWN).text
    assert not Link.objects.exists()
    for _ in range(2):
        page = player_client.post(SHARE, follow=True)
    assert f"http://testserver/challenge/{Link.objects.get().token}/" in page.text


def test_a_link_made_on_loopback_uses_the_local_networks_address_or_says_that_it_cannot(
    player_client, link, settings
):
    assert "only on this computer" in player_client.get(OWN, headers={"Host": "localhost"}).text
    settings.LAN_URL = "http://192.0.2.5:8000"
    page = player_client.get(OWN, headers={"Host": "localhost"}).text
    assert f"{settings.LAN_URL}/challenge/{link.token}/" in page
    assert "only on this computer" not in page


def test_a_player_with_no_shadow_has_nothing_to_share_or_fight(player_client):
    for address in (SHARE, reverse("shadows:fight-own")):
        assert "You have no shadow yet" in player_client.post(address, follow=True).text
    assert not (Link.objects.exists() or Run.objects.exists())


def test_a_withdrawal_sent_again_spares_a_newer_link(player_client, owner, link):
    player_client.post(WITHDRAW, {"token": link.token})
    newer = links.share(owner)
    player_client.post(WITHDRAW, {"token": link.token})
    assert links.live_link(owner) == newer != link


def test_withdrawing_asks_first_and_says_how_many_fights_it_would_stop(
    player_client, owner, other_player, link
):
    challenges.start(other_player, link)
    assert f'href="{WITHDRAW}"' in player_client.get(OWN).text
    page = player_client.get(WITHDRAW).text
    assert "1 fight in progress" in page and link.token in page
    assert links.live_link(owner) == link


def test_only_its_owner_withdraws_a_link(friend_client, owner, link):
    friend_client.post(WITHDRAW, {"token": link.token})
    assert links.live_link(owner) == link


def test_withdrawing_spares_the_owners_own_fight(owner, link):
    fight = challenges.start(owner, link)
    links.withdraw(owner)
    assert lifecycle.lock_open_run(owner.pk, fight.pk)


def test_ended_links_do_not_pile_up(owner):
    for _ in range(links.ENDED_KEPT + 3):
        links.share(owner)
        links.withdraw(owner)
    assert Link.objects.count() == links.ENDED_KEPT + 1


def by_admin(model, action):
    def end(admin_client, link):
        chosen = link.pk if model == "shadows_link" else link.owner_id
        form = {"action": action, "_selected_action": chosen}
        admin_client.post(reverse(f"admin:{model}_changelist"), form)

    return end


@pytest.mark.parametrize(
    ("end", "status", "says"),
    [
        (lambda _, link: links.withdraw(link.owner), 410, "has been withdrawn"),
        (lambda _, link: lifecycle.erase_memory(link.owner), 410, "has been erased"),
        (lambda _, link: delete_player(Player.objects.get(links=link)), 404, "no such challenge"),
        (by_admin("shadows_link", "withdraw"), 410, "has been withdrawn"),
        (by_admin("accounts_player", "ban"), 410, "has been withdrawn"),
    ],
    ids=["withdrawn", "erased", "deleted", "withdrawn by an admin", "banned"],
)
def test_a_link_ends_at_once_with_its_picture_and_its_fights(
    admin_client, visitor, other_player, link, end, status, says
):
    picture = reverse("shadows:card", args=[link.token])
    assert visitor.get(picture).status_code == 200
    Session(other_player, challenges.start(other_player, link)).begin().walk(3).save()

    end(admin_client, link)
    Player.objects.update(is_active=True)

    address = link.get_absolute_url()
    for page in (visitor.get(address), visitor.post(address, {"callsign": "Latecomer"})):
        assert (page.status_code, says in page.text, "Vesper" in page.text) == (status, True, False)
    assert visitor.get(picture).status_code == 404
    assert not Run.objects.filter(outcome="open").exists()
    assert not Player.objects.filter(callsign="Latecomer").exists()


def test_a_link_withdrawn_while_a_challenge_is_on_its_way_starts_no_fight(
    owner, other_player, link
):
    links.withdraw(owner)
    assert link.is_live
    assert challenges.start(other_player, link) is None


def test_a_new_shadow_inherits_nothing_from_an_erased_one(visitor, owner, other_player, link):
    fought(other_player, link, "died", "died")
    lifecycle.erase_memory(owner)
    assert shadow_of(owner) is None
    with_shadow(owner)
    assert visitor.get(link.get_absolute_url()).status_code == 410
    assert (results_of(owner).won, list(challenges.fights_against(owner))) == (0, [])


def test_an_admin_finds_a_link_by_its_owner(admin_client, link):
    found = admin_client.get(reverse("admin:shadows_link_changelist"), {"q": "vesper"})
    assert list(found.context["cl"].result_list) == [link]
    assert link.token in admin_client.get(reverse("admin:shadows_link_change", args=[link.pk])).text


def test_the_download_holds_the_shadow_its_links_and_its_challengers(owner, other_player, link):
    fought(other_player, link, "won", "died", "died")
    shadow = export_player(owner)["shadow"]
    assert 'weapon = "rifle"' in shadow["persona"]
    assert (shadow["won"], shadow["links"][0]["path"]) == (1, link.get_absolute_url())
    (met,) = shadow["challenges"]
    assert (met["challenger"], met["challenger_rounds"], met["shadow_rounds"]) == ("Quill", 1, 2)


def test_a_live_link_with_no_shadow_says_so_and_can_be_withdrawn(player_client, visitor, link):
    RememberedRun.objects.update(stored_records=[])
    assert "cannot fight just now" in visitor.get(link.get_absolute_url()).text
    assert "Withdraw the link" in player_client.get(OWN).text
    assert link.token in player_client.get(WITHDRAW).text
