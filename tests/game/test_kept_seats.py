"""With someone in line, a player who is coming straight back does not lose their seat."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from game import lifecycle
from game.models import KeptSeat, SavedMatch
from game.transports import load
from game.transports.database import in_thread
from tests.game.matches import EAST
from tests.game.runs import Session
from tests.game.sockets import Tab

HELLO = {"type": "hello", "protocol": 1}

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("quick")]


@pytest.fixture(autouse=True)
def one_seat(settings, other_player):
    settings.MAX_MATCHES = settings.MAX_HTTP_MATCHES = 1
    lifecycle.start_run(other_player, "vault")


def start_drill(player):
    return lifecycle.start_fight(player, "drill", "foundry", drill="lane")


def nearly_lost_drill(player):
    drill = start_drill(player)
    session = Session(player, drill).begin().walk(3)
    session.level.world.player.hp = 0
    session.save()
    return drill


def let_pass(seconds):
    SavedMatch.objects.update(saved_at=F("saved_at") - timedelta(seconds=seconds))
    KeptSeat.objects.update(left_at=F("left_at") - timedelta(seconds=seconds))


async def place_on_a_socket(player, **hello):
    """In the line, or None for a player who got a seat. They leave it again at once."""
    async with Tab(player) as tab:
        return (await tab.hello(**hello)).get("place")


def post(player, *messages, **batch):
    client = Client()
    client.force_login(player)
    body = {"exchange": 1, "messages": messages} | batch
    return client.post("/play/exchange/", body, content_type="application/json").json()


def place_over_http(player, **hello):
    return post(player, HELLO | hello)["messages"][0].get("place")


async def test_a_refresh_keeps_a_sockets_seat_but_leaving_for_good_frees_it(player, other_player):
    async with Tab(player) as tab:
        await tab.walk(1)
        assert await place_on_a_socket(other_player) == 1
    await in_thread(let_pass, 10)
    assert [await place_on_a_socket(one) for one in (other_player, player)] == [1, None]
    await in_thread(let_pass, 30)
    assert [await place_on_a_socket(one) for one in (other_player, player)] == [None, 1]


async def test_a_kept_seat_is_given_back_however_busy_the_process_is(
    player, other_player, settings, monkeypatch
):
    assert await place_on_a_socket(player) is None
    settings.MAX_MATCHES = None
    monkeypatch.setattr(load.of_this_process, "room", lambda held, now: 0)
    assert [await place_on_a_socket(one) for one in (other_player, player)] == [1, None]


async def test_a_seat_that_another_process_keeps_gives_only_the_front_of_the_line(
    player, other_player, settings
):
    settings.MAX_MATCHES = 0
    assert await place_on_a_socket(other_player) == 1
    await in_thread(KeptSeat.objects.create, player=player, room="elsewhere")
    assert [await place_on_a_socket(one) for one in (player, other_player)] == [1, 2]


async def test_trying_a_drill_again_keeps_a_sockets_seat(player, other_player):
    drill = await in_thread(nearly_lost_drill, player)
    async with Tab(player) as tab:
        await tab.hello(run=drill.pk)
        await tab.say(type="resume")
        await tab.hear(phase="playing")
        await tab.say(type="input", seq=1, inputs=[EAST] * 3)
        await tab.hear(phase="over")
    assert await place_on_a_socket(other_player) == 1
    again = await in_thread(start_drill, player)
    assert await place_on_a_socket(player, run=again.pk) is None


def test_a_slow_refresh_keeps_a_seat_over_http(player, other_player):
    assert place_over_http(player) is None
    let_pass(10)
    assert [place_over_http(other_player), place_over_http(player)] == [1, None]


def test_trying_a_drill_again_keeps_a_seat_over_http_but_only_one(player, other_player):
    drill = start_drill(player)
    Session(player, drill).reach("died").save()
    assert post(player, HELLO | {"run": drill.pk})["messages"][-1]["phase"] == "over"
    assert place_over_http(other_player) == 1
    assert place_over_http(player, run=start_drill(player).pk) is None
    assert place_over_http(player) is not None
