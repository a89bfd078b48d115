"""What a restore brings back, and what it leaves gone."""

from uuid import uuid4

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from memory.models import Erasure, Memory
from shadows.models import Link
from tests.support.backups import command, data_of, whole_site

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def back_up(tmp_path, settings):
    settings.DATA_DIR = tmp_path

    def back_up():
        file = tmp_path / f"{uuid4()}.zip"
        command("backup", file)
        return file

    return back_up


def post_as(player, path, **fields):
    browser = Client()
    browser.force_login(player)
    assert browser.post(path, fields).status_code == 302


def delete_own_account(player):
    post_as(player, reverse("delete-account"), callsign=player.callsign)


def erase_own_memory(player):
    post_as(player, reverse("erase"))


def callsigns():
    return sorted(Player.objects.values_list("callsign", flat=True))


def sent_to_cognee(player):
    memory = Memory.objects.get(player=player)
    memory.runs.update(sent_at=timezone.now())
    return memory.dataset


def to_be_forgotten():
    return {erasure.dataset for erasure in Erasure.objects.filter(due_at__lte=timezone.now())}


def test_a_deleted_account_stays_deleted_through_any_number_of_restores(back_up, other_player):
    before_joining = back_up()
    wren = Player.objects.create_user("Wren")
    after_joining = back_up()
    delete_own_account(wren)
    for file in (after_joining, before_joining, after_joining):
        command("restore", file)
        assert callsigns() == ["Quill"]


def test_a_backup_carries_the_deletions_to_a_new_site(back_up, player, other_player):
    earlier = back_up()
    delete_own_account(player)
    later = back_up()
    command("flush", "--no-input")
    command("restore", later)
    command("restore", earlier)
    assert callsigns() == ["Quill"]


def test_a_deletion_spares_whoever_has_that_id_and_callsign_on_another_site(back_up, player):
    player_id, elsewhere = player.pk, back_up()
    command("flush", "--no-input")
    delete_own_account(Player.objects.create_user("Vesper", pk=player_id))
    command("restore", elsewhere)
    assert callsigns() == ["Vesper"]


def test_an_erased_memory_stays_erased_and_its_scores_stay(back_up, player, run):
    file = back_up()
    erase_own_memory(player)
    erased = data_of(player)
    command("restore", file)
    assert data_of(player) | {"player": None} == erased | {"player": None}
    assert (erased["memory"]["runs"], len(erased["scores"])) == ([], 1)


def test_what_was_played_after_an_erase_comes_back_until_the_next_erase(
    back_up, player, run, finish_run
):
    erase_own_memory(player)
    finish_run(player)
    file, before = back_up(), whole_site()
    command("restore", file)
    assert whole_site() == before
    erase_own_memory(player)
    command("restore", file)
    assert not Memory.objects.exists()


def test_a_withdrawn_link_stays_withdrawn(back_up, player, other_player):
    withdrawn, kept = (Link.objects.create(owner=owner) for owner in (player, other_player))
    file = back_up()
    post_as(player, reverse("shadows:withdraw"), token=withdrawn.token)
    command("restore", file)
    assert list(Link.objects.filter(state="live")) == [kept]


@pytest.mark.parametrize("action", [{"action": "delete_selected"}, {"action": "erase"}])
def test_an_admins_mistake_is_undone(back_up, admin_user, player, run, action):
    Link.objects.create(owner=player)
    sent_to_cognee(player)
    file, before = back_up(), data_of(player)
    players = reverse("admin:accounts_player_changelist")
    post_as(admin_user, players, **action, _selected_action=player.pk, post="yes", confirmed="yes")
    assert not Memory.objects.exists()
    command("restore", file)
    assert data_of(player) == before
    assert to_be_forgotten() == set()


def test_cognee_is_to_forget_every_dataset_that_the_restored_site_does_not_use(
    back_up, player, run, other_player, finish_run
):
    finish_run(other_player)
    sent_to_cognee(other_player)
    file = back_up()
    newcomer = Player.objects.create_user("Wren")
    finish_run(newcomer)
    orphans = {sent_to_cognee(player), sent_to_cognee(newcomer)}
    delete_own_account(player)
    for _ in range(2):
        command("restore", file)
        assert (callsigns(), to_be_forgotten()) == (["Quill"], orphans)


def test_a_restore_keeps_todays_key_and_password(back_up, player, other_player):
    leaked = player.current_key()
    file = back_up()
    player.replace_key()
    other_player.set_password("chosen since the backup")
    other_player.save()
    written_down = other_player.current_key()
    command("restore", file)
    restored, other = Player.objects.order_by("pk")
    assert (restored.is_opened_by(leaked), restored.is_opened_by(player.key)) == (False, True)
    assert other.check_password("chosen since the backup") and other.is_opened_by(written_down)
