"""Live play over HTTP."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from math import inf

import pytest
from django.db import OperationalError, connection
from django.db.models import QuerySet
from django.test import Client
from django.test.utils import CaptureQueriesContext

from arena.personas import load_persona
from game import lifecycle, saves
from game.live.limits import MAX_MESSAGE_BYTES
from game.live.match import COUNTDOWN, TICK
from game.live.pilot import Pilot
from game.models import SavedMatch
from game.transports import checkouts, exchange, outages
from memorium.data import backups
from tests.game.matches import EAST
from tests.support.backups import restore
from tests.support.bad_messages import bad_messages
from tests.support.scripted_client import UnarmedPilot

URL = "/play/exchange/"
HELLO = {"type": "hello", "protocol": 1}

pytestmark = pytest.mark.usefixtures("run")


class Clock:
    now = 1000.0


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(exchange, "time", lambda: clock.now)
    monkeypatch.setattr(checkouts, "_kept", {})
    monkeypatch.setattr(outages, "_failed_at", -inf)
    return clock


class Tab:
    def __init__(self, player, **extra):
        self.client, self.epoch, self.number, self.extra = Client(), None, 0, extra
        self.client.force_login(player)

    def post(self, *messages, number=None):
        self.number += number is None
        body = {"epoch": self.epoch, "exchange": number or self.number, "messages": messages}
        response = self.client.post(URL, body | self.extra, content_type="application/json")
        self.epoch = response.json()["epoch"] or self.epoch
        return response

    def say(self, *messages, number=None):
        return self.post(*messages, number=number).json()["messages"]


@pytest.fixture
def tab(player, clock):
    """At the first tick of level 1."""
    tab = Tab(player)
    tab.say(HELLO)
    tab.say({"type": "pick", "weapon": "rifle"})
    clock.now += COUNTDOWN + TICK / 2
    assert tab.say()[0]["phase"] == "playing"
    return tab


def inputs(first, count):
    return {"type": "input", "seq": first, "inputs": [EAST] * count}


def saved_tick():
    return SavedMatch.objects.get().match_state().level.tick


def refusal(response):
    return response.status_code, response.json()["messages"][0]["reason"]


def test_a_level_is_played_to_its_end_and_stored(player, run, clock):
    tab, pilot = Tab(player), Pilot(load_persona("brawler"), seed=1)
    replies = [pilot.hello()]
    while not pilot.state.get("last"):
        clock.now += 10 * TICK
        batch = filter(None, [pilot.next_input() for _ in range(10)])
        replies = pilot.hear(tab.say(*replies, *batch))
    assert run.attempts.get().outcome == pilot.state["last"]["outcome"]


def test_a_batch_gives_a_frame_for_each_tick_starting_with_a_full_one(tab, clock):
    clock.now += 3 * TICK
    frames = tab.say(inputs(1, 3))
    assert [(f["tick"], f["ack"], "full" in f) for f in frames] == [
        (1, 1, True),
        (2, 2, False),
        (3, 3, False),
    ]


def test_a_repeated_or_late_exchange_gets_the_current_state_and_steps_nothing(tab, clock):
    clock.now += 3 * TICK
    tab.say(inputs(1, 3))
    clock.now += 3 * TICK
    for number in (tab.number, tab.number - 1):
        state, frame = tab.say(inputs(4, 3), {"type": "pause"}, number=number)
        assert (state["phase"], frame["tick"], frame["full"]) == ("playing", 3, True)


def test_exchanging_faster_does_not_play_faster(tab, clock):
    for batch in range(20):
        clock.now += TICK / 2
        tab.say(inputs(1 + 30 * batch, 30))
    assert saved_tick() == 1 + 10


@pytest.mark.django_db(transaction=True)
def test_concurrent_exchanges_never_step_twice(tab, clock):
    def send(number):
        client = Client()
        client.cookies = tab.client.cookies
        body = {"epoch": tab.epoch, "exchange": number, "messages": [inputs(1, 12)]}
        try:
            return client.post(URL, body, content_type="application/json").json()["messages"]
        finally:
            connection.close()

    clock.now += 5 * TICK
    with ThreadPoolExecutor(6) as threads:
        replies = list(threads.map(send, [4, 4, 5, 5, 6, 7]))
    fresh = [m["tick"] for reply in replies if reply and reply[0]["type"] == "frame" for m in reply]
    assert (fresh, saved_tick()) == ([1, 2, 3, 4, 5, 6], 6)


def test_an_exchange_that_follows_one_served_here_loads_and_locks_nothing(tab, clock):
    clock.now += TICK
    with CaptureQueriesContext(connection) as queries:
        tab.say(inputs(1, 1))
    assert [query["sql"].split()[0] for query in queries if "game_" in query["sql"]] == ["UPDATE"]


def test_a_copy_that_another_process_has_overtaken_is_thrown_away(tab, clock, monkeypatch):
    clock.now += 2 * TICK
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(checkouts, "_kept", {})
        tab.say(inputs(1, 2))
    clock.now += 2 * TICK
    state, frame = tab.say(inputs(1, 4), number=tab.number)
    assert (state["type"], frame["tick"], saved_tick()) == ("state", 2, 2)


def test_a_level_whose_end_was_not_stored_is_stored_by_the_retry(player, run, clock, monkeypatch):
    def fail(ticket, pending):
        if isinstance(pending, saves.Closing):
            raise OperationalError
        return carry_out(ticket, pending)

    carry_out, tab, pilot = saves.carry_out, Tab(player), UnarmedPilot(seed=1)
    replies, heard = [pilot.hello()], []
    with monkeypatch.context() as patch:
        patch.setattr(saves, "carry_out", fail)
        while not any(message["type"] == "closed" for message in heard):
            clock.now += 15 * TICK
            batch = [*replies, *filter(None, [pilot.next_input() for _ in range(15)])]
            replies = pilot.hear(heard := tab.say(*batch))
    assert tab.say(*batch, number=tab.number)[0]["last"]["outcome"] == run.attempts.get().outcome


def test_a_late_twin_of_an_exchange_cannot_have_a_level_counted_twice(
    tab, player, run, clock, monkeypatch
):
    def take_over_first(*arguments):
        saves.claim(player.pk)
        return carry_out(*arguments)

    clock.now += 3 * TICK
    tab.say(inputs(1, 3))
    ending = checkouts.Checkout.take(player.pk, None, tab.epoch, tab.number + 1)
    ending.match.state.level.outcome = ending.match.state.level.record.outcome = "won"
    ending.save(tab.number)
    # Both find the level ended. One puts it away, and the other is overtaken by a hello.
    twin, carry_out = checkouts.Checkout.load(player.pk, None, tab.epoch), saves.carry_out
    tab.say(number=tab.number)
    with monkeypatch.context() as patch:
        patch.setattr(checkouts.Checkout, "take", lambda *_: twin)
        patch.setattr(saves, "carry_out", take_over_first)
        assert refusal(tab.post(number=tab.number)) == (409, "taken-over")

    assert Tab(player).say(HELLO)[-1]["stage"] == 2
    assert run.attempts.count() == 1


def test_a_fight_is_played_beside_the_open_run(tab, player, clock):
    fight = lifecycle.start_fight(player, "shadow", "vault", persona="", opponent="A shadow")
    fighting = Tab(player, run=fight.pk)
    assert fighting.say(HELLO | {"run": fight.pk})[0]["contest"]["kind"] == "shadow"
    assert fighting.say({"type": "pick", "weapon": "rifle"})[0]["phase"] == "countdown"
    clock.now += TICK
    assert tab.say(inputs(1, 1))[0]["tick"] == 1


def test_a_second_tab_takes_over_and_the_first_is_told(tab, player):
    assert Tab(player).say(HELLO)[0]["phase"] == "paused"
    assert refusal(tab.post()) == (409, "taken-over")


def test_only_the_signed_in_owner_can_play(tab, player, run, other_player):
    intruder = Tab(other_player)
    intruder.epoch = tab.epoch
    assert refusal(intruder.post(HELLO | {"run": run.pk})) == (404, "no-run")
    assert refusal(intruder.post()) == refusal(intruder.post(HELLO)) == (404, "no-run")
    intruder.client.logout()
    assert refusal(intruder.post(HELLO)) == (403, "signed-out")
    player.is_active = False
    player.save()
    assert tab.client.post(URL, {}, content_type="application/json").status_code == 403


def test_an_exchange_needs_the_csrf_token(player):
    client = Client(enforce_csrf_checks=True)
    client.force_login(player)
    body = {"exchange": 1, "messages": [HELLO]}
    assert client.post(URL, body, content_type="application/json").status_code == 403


def test_a_client_must_say_hello_in_this_protocol(player):
    tab = Tab(player)
    assert refusal(tab.post()) == refusal(tab.post(HELLO | {"protocol": 0})) == (400, "protocol")


def test_past_a_limit_comes_a_refusal_and_the_match_goes_on(tab, clock):
    assert refusal(tab.post({"type": "ping", "at": 0, "x": "x" * MAX_MESSAGE_BYTES}))[0] == 413
    pings = [{"type": "ping", "at": 0}] * 100
    assert [tab.post(*pings).status_code for _ in range(3)] == [200, 200, 429]
    clock.now += TICK
    assert tab.say(inputs(1, 1))[0]["tick"] == 1


def test_a_full_arena_refuses_newcomers_but_not_its_own_players(tab, other_player, settings):
    settings.MAX_HTTP_MATCHES = 1
    lifecycle.start_run(other_player, "vault")
    assert refusal(Tab(other_player).post(HELLO)) == (503, "full")
    assert tab.post(HELLO).status_code == 200


def test_an_exchange_that_the_database_fails_can_be_sent_again(tab, clock, monkeypatch):
    def fail(*args, **kwargs):
        raise OperationalError

    clock.now += 2 * TICK
    with monkeypatch.context() as patch:
        patch.setattr(QuerySet, "update", fail)
        assert refusal(tab.post(inputs(1, 2))) == (503, "unavailable")
    assert tab.say(inputs(1, 2), number=tab.number)[-1]["tick"] == 2


def test_bad_bodies_never_give_a_500_or_stall_the_match(tab, clock):
    for number, bad in enumerate(islice(bad_messages(seed=2), 200)):
        wrapped = b'{"epoch": %d, "exchange": 1, "messages": [%s]}' % (tab.epoch, bad)
        body = wrapped if number % 2 else bad
        assert tab.client.post(URL, body, content_type="application/json").status_code < 500
    assert tab.client.post(URL, {"messages": json.dumps([HELLO])}).status_code == 400
    clock.now += TICK
    assert tab.say(inputs(1, 1))[0]["tick"] == 1


def test_the_play_page_is_for_a_player_with_an_open_run(client, player, other_player, run):
    assert client.get("/play/").status_code == 302
    client.force_login(other_player)
    assert client.get("/play/").url == "/briefing/"
    client.force_login(player)
    page = client.get("/play/")
    assert page.context["config"]["run"] == run.pk
    assert "seed" not in page.context["config"]
    player.is_active = False
    player.save()
    assert client.get("/play/").status_code in (302, 403)


@pytest.mark.django_db(transaction=True)
def test_a_restore_between_two_exchanges_is_called_one(tab, tmp_path):
    backups.write(tmp_path / "site.zip")
    restore(tmp_path / "site.zip")
    assert refusal(tab.post()) == (409, "restored")
