"""Taking a match from a socket gains a player nothing, and a dead server costs them nothing."""

import asyncio
from datetime import timedelta
from threading import Event

import pytest
from django.db import transaction
from django.test import Client
from django.utils import timezone

from game import saves
from game.live.state import MAX_PAUSES
from game.models import SavedMatch
from game.transports import admission, host
from game.transports.database import in_thread
from tests.game.matches import EAST
from tests.game.runs import Session
from tests.game.sockets import PATIENCE, Tab, eventually

HELLO = {"type": "hello", "protocol": 1}

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("quick")]


@pytest.fixture(autouse=True)
def no_save_until_asked(monkeypatch):
    """Each socket's next save waits for `save_now`, and its lease for a busy test machine."""
    monkeypatch.setattr(host, "SAVE_EVERY", 1000)
    monkeypatch.setattr(saves, "LEASE", timedelta(seconds=PATIENCE))


def save_now(holder):
    holder._wake.set()


def over_http(player, *messages, epoch=None):
    client = Client()
    client.force_login(player)
    body = {"epoch": epoch, "exchange": 1, "messages": messages}
    return client.post("/play/exchange/", body, content_type="application/json").json()["messages"]


@transaction.atomic
def take_from_a_dead_server(player):
    SavedMatch.objects.update(held_until=timezone.now())
    return saves.claim(player.pk, hold=True)


async def is_wanted():
    return await in_thread(SavedMatch.objects.filter(wanted=True).exists)


async def test_a_hello_over_http_gets_the_level_as_the_socket_last_showed_it(player, run):
    async with Tab(player) as tab:
        await tab.walk(7)
        [refusal] = await in_thread(over_http, player, HELLO)
        assert (refusal["reason"], refusal["retry"]) == ("handing-over", True)
        save_now(admission._hosts[run.pk])
        assert await tab.reason_closed() == "taken-over"
    state, frame = await in_thread(over_http, player, HELLO)
    assert (frame["tick"], state["pauses_left"]) == (7, MAX_PAUSES - 1)


async def test_a_socket_in_another_process_waits_for_the_level_as_it_was_last_shown(player, run):
    async with Tab(player) as first, Tab(player) as second:
        await first.walk(7)
        elsewhere = admission._hosts.pop(run.pk)
        greeting = asyncio.create_task(second.hello())
        await eventually(is_wanted)
        save_now(elsewhere)
        assert (await greeting)["pauses_left"] == MAX_PAUSES - 1
        assert (await second.hear(type="frame"))["tick"] == 7
        assert await first.reason_closed() == "taken-over"


async def test_a_hello_that_is_still_waiting_does_not_turn_out_a_later_one(
    player, run, monkeypatch
):
    """The player refreshed the page, and the new hello reached another process."""
    tries, hold_if_free = [], saves.hold_if_free

    def counted(*arguments):
        try:
            return hold_if_free(*arguments)
        finally:
            tries.append(1)

    async def has_tried_again():
        return len(tries) > 1

    await in_thread(saves.claim, player.pk, hold=True)
    monkeypatch.setattr(saves, "hold_if_free", counted)
    async with Tab(player) as stale:
        greeting = asyncio.create_task(stale.hello())
        await eventually(is_wanted)
        later, match = await in_thread(take_from_a_dead_server, player)
        tries.clear()
        await eventually(has_tried_again)
        keeps_it = await in_thread(saves.renew, later, saves.freeze(match))
        await in_thread(saves.release, later, saves.freeze(match))
        await greeting
    assert keeps_it


async def test_a_sockets_epoch_cannot_be_played_on_over_http(player):
    async with Tab(player) as tab:
        await tab.walk(7)
        inputs = {"type": "input", "seq": 1, "inputs": [EAST]}
        [refusal] = await in_thread(over_http, player, inputs, epoch=1)
    assert refusal["reason"] == "taken-over"


async def test_a_death_that_waits_for_the_clerk_cannot_be_undone(player, run, monkeypatch):
    waiting, done, carry_out = Event(), Event(), saves.carry_out

    def slowly(*arguments):
        waiting.set()
        done.wait(PATIENCE)
        return carry_out(*arguments)

    async with Tab(player) as tab:
        await tab.walk(3)
        monkeypatch.setattr(saves, "carry_out", slowly)
        level = admission._hosts[run.pk]._match.state.level
        level.outcome = level.record.outcome = "died"
        await asyncio.to_thread(waiting.wait, PATIENCE)
        await in_thread(SavedMatch.objects.update, held_until=timezone.now())
        _, match = await in_thread(saves.claim, player.pk)
        done.set()
    assert match.state.level.outcome == "died"


@pytest.mark.parametrize(
    "left", [timedelta(seconds=-1), timedelta(hours=1)], ids=["run out", "clock set back"]
)
def test_the_match_of_a_server_that_died_is_resumed_at_no_cost(player, left):
    Session(player).begin().walk(5).save()
    SavedMatch.objects.update(held_until=timezone.now() + left)
    state = Session(player).match.state
    assert (state.phase, state.level.tick, state.pauses) == ("paused", 5, 0)
