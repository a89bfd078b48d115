"""Live play over a WebSocket, through the site's real ASGI stack."""

import asyncio
from itertools import islice
from threading import Event
from time import monotonic

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.test import Client

from accounts.models import Player
from game import lifecycle, saves
from game.live.limits import MAX_MESSAGE_BYTES
from game.live.state import MAX_PAUSES
from game.models import Attempt
from game.transports import admission, host, load, pulse, socket
from game.transports.database import in_thread
from memorium.data import backups
from tests.game.matches import EAST
from tests.game.sockets import PATIENCE, Tab, eventually, saved_tick
from tests.support.backups import restore
from tests.support.bad_messages import bad_messages
from tests.support.client_packets import pack_inputs

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("quick")]


async def test_a_client_of_protocol_1_is_sent_nothing_but_json(player):
    async with Tab(player) as tab:
        await tab.walk(5)
    assert not tab.binary


async def test_protocol_2_plays_in_binary_and_names_what_is_wrong_with_a_packet(player):
    async with Tab(player) as tab:
        await tab.hello(protocol=2)
        await tab.say(type="pick", weapon="rifle")
        await tab.hear(phase="playing")
        for bad, cause in [(b"abc", "11 for each"), (pack_inputs(1, [[101, *EAST[1:]]]), "100")]:
            await tab.socket.send_to(bytes_data=bad)
            assert cause in (await tab.hear(type="error"))["message"]
        await tab.socket.send_to(bytes_data=pack_inputs(1, [EAST] * 3))
        assert (await tab.hear(ack=3))["tick"] == 3
    assert tab.binary


async def test_a_fight_has_a_socket_and_a_seat_of_its_own(player, other_player, settings):
    fight = await in_thread(lifecycle.start_fight, player, "shadow", "vault", opponent="A shadow")
    async with Tab(player) as running, Tab(player) as fighting, Tab(other_player) as other:
        await running.walk(1)
        assert (await other.hello(run=fight.pk))["reason"] == "no-run"
        settings.MAX_MATCHES = 1
        async with Tab(player) as refused:
            assert (await refused.hello(run=fight.pk))["reason"] == "full"
        settings.MAX_MATCHES = 2
        assert (await fighting.hello(run=fight.pk))["contest"]["kind"] == "shadow"
        await running.say(type="input", seq=2, inputs=[EAST])
        await running.hear(ack=2)


async def test_a_refresh_resumes_the_level_paused_where_it_was(player):
    async with Tab(player) as tab:
        last = await tab.walk(5)
    async with Tab(player) as tab:
        assert (await tab.hello())["phase"] == "paused"
        frame = await tab.hear(type="frame")
    assert (frame["tick"], frame["me"]["x"]) == (5, last["me"]["x"])


@pytest.mark.usefixtures("frequent_saves")
async def test_a_level_is_saved_while_it_is_played(player):
    async def saved():
        return await saved_tick() == 4

    async with Tab(player) as tab:
        await tab.walk(4)
        await eventually(saved)


async def test_a_second_tab_takes_over_and_the_first_is_told(player):
    async with Tab(player) as first, Tab(player) as second:
        await first.walk(5)
        await second.hello()
        assert (await second.hear(type="frame"))["tick"] == 5
        assert await first.reason_closed() == "taken-over"


@pytest.mark.usefixtures("frequent_saves")
@pytest.mark.parametrize(
    ("interruption", "reason"),
    [
        (lifecycle.erase_memory, "no-run"),
        (lambda player: Player.objects.update(is_active=False), "signed-out"),
        (lambda player: player.delete(), "signed-out"),
    ],
    ids=["erase", "ban", "deletion"],
)
async def test_what_another_process_does_ends_live_play(player, interruption, reason):
    async with Tab(player) as tab:
        await tab.walk(2)
        await in_thread(interruption, player)
        assert await tab.reason_closed() == reason


def reset_password(player):
    player.set_password("another passphrase")
    player.save()


@pytest.mark.parametrize(
    "change", [lambda _: Session.objects.all().delete(), reset_password], ids=["sign-out", "reset"]
)
async def test_a_socket_lasts_only_as_long_as_its_sign_in(player, monkeypatch, change):
    monkeypatch.setattr(socket, "CHECK_SIGN_IN_EVERY", 0.01)
    async with Tab(player) as tab:
        await tab.walk(2)
        await asyncio.sleep(0.05)
        await tab.say(type="input", seq=3, inputs=[EAST])
        await tab.hear(ack=3)
        await in_thread(change, player)
        assert await tab.reason_closed() == "sign-in-changed"
    assert await saved_tick() == 3


async def test_quitting_ends_the_run_and_closes_the_socket(player, run):
    async with Tab(player) as tab:
        await tab.walk(2)
        await tab.say(type="quit")
        assert (await tab.hear(phase="over"))["result"]["url"] == run.get_absolute_url()
        assert (await tab.socket.receive_output(PATIENCE))["type"] == "websocket.close"


async def test_a_socket_needs_our_origin(player):
    async with Tab(player, origin=b"http://elsewhere.test") as tab:
        assert not tab.accepted


async def test_a_socket_needs_the_owners_cookie(player, other_player):
    async with Tab(None) as anonymous, Tab(other_player) as other:
        assert await anonymous.reason_closed() == "signed-out"
        assert (await other.hello())["reason"] == "no-run"


async def test_a_banned_player_cannot_connect(player):
    await in_thread(Player.objects.update, is_active=False)
    async with Tab(player) as tab:
        assert await tab.reason_closed() == "signed-out"


async def test_a_client_must_say_hello_in_this_protocol_and_soon(player, monkeypatch):
    async with Tab(player) as tab:
        await tab.say(type="hello", protocol=0)
        assert await tab.reason_closed() == "protocol"
    monkeypatch.setattr(socket, "HELLO_PATIENCE", 0)
    async with Tab(player) as tab:
        assert await tab.reason_closed() == "stalled"


async def test_a_full_arena_refuses_newcomers_until_a_seat_is_free(player, other_player, settings):
    settings.MAX_MATCHES = 1
    await in_thread(lifecycle.start_run, other_player, "vault")
    async with Tab(player) as seated, Tab(other_player) as newcomer:
        await seated.walk(1)
        assert "The arena is full" in (await newcomer.hello())["message"]
        await seated.say(type="input", seq=2, inputs=[EAST])
        await seated.hear(ack=2)
        await seated.say(type="quit")
        await seated.hear(phase="over")
    async with Tab(other_player) as newcomer:
        assert (await newcomer.hello())["phase"] == "pick"


async def test_with_no_fixed_limit_newcomers_wait_while_timers_run_late(player, monkeypatch):
    monkeypatch.setattr(load, "FEWEST", 0)
    monkeypatch.setattr(load, "of_this_process", late := load.Load())
    late.note_timer(lateness=0.1, now=monotonic() + PATIENCE, cpu=0)
    async with Tab(player) as tab:
        assert (await tab.hello())["place"] == 1
    monkeypatch.setattr(load, "of_this_process", load.Load())
    async with Tab(player) as tab:
        assert (await tab.hello())["phase"] == "pick"


async def test_an_oversized_message_is_refused_and_the_level_is_kept(player):
    async with Tab(player) as tab:
        await tab.walk(3)
        await tab.socket.send_to("é" * (MAX_MESSAGE_BYTES // 2 + 1))
        assert await tab.reason_closed() == "too-large"
        assert "4096 bytes" in (await tab.socket.receive_output(PATIENCE))["reason"]
    assert await saved_tick() == 3


async def test_a_flood_is_refused(player):
    async with Tab(player) as tab:
        await tab.hello()
        for _ in range(5000):
            await tab.say(type="resume")
        assert await tab.reason_closed() == "too-fast"


async def test_bad_messages_are_answered_and_the_match_goes_on(player):
    async with Tab(player) as tab:
        await tab.walk(1)
        for bad in islice(bad_messages(seed=3), 200):
            await tab.socket.send_input({"type": "websocket.receive", "bytes": bad})
        await tab.hear(type="error")
        await tab.say(type="input", seq=2, inputs=[EAST])
        await tab.hear(ack=2)


@pytest.mark.usefixtures("frequent_saves")
async def test_a_client_that_stops_reading_is_dropped_however_much_it_writes(player, monkeypatch):
    monkeypatch.setattr(pulse, "PROBE_EVERY", 0)
    async with Tab(player) as tab:
        await tab.hello()
        await tab.say(**await tab.hear(type="probe"))
        unread = await tab.hear(type="probe")
        await tab.say(type="probe", token=unread["token"] ^ 1)
        monkeypatch.setattr(pulse, "PATIENCE", 0.2)
        assert await tab.reason_closed() == "stalled"


@pytest.mark.usefixtures("frequent_saves")
async def test_an_idle_player_gives_up_their_seat(player, monkeypatch):
    monkeypatch.setattr(host, "IDLE_AFTER", 0)
    async with Tab(player) as tab:
        await tab.hello()
        assert await tab.reason_closed() == "idle"
        assert not admission._hosts


async def test_a_level_that_ends_while_the_database_is_down_is_stored_later(player, monkeypatch):
    monkeypatch.setattr(host, "FAILING_PATIENCE", PATIENCE)
    failures, carry_out = [], saves.carry_out

    def unreliable(*args):
        if len(failures) < 3:
            failures.append(OperationalError())
            raise failures[-1]
        return carry_out(*args)

    async with Tab(player) as tab:
        await tab.walk(2)
        monkeypatch.setattr(saves, "carry_out", unreliable)
        await tab.say(type="quit")
        await tab.hear(phase="over")
    assert await in_thread(Attempt.objects.count) == 1


@pytest.mark.usefixtures("frequent_saves")
@pytest.mark.parametrize("ending", [False, True], ids=["mid-level", "at its end"])
async def test_saves_that_keep_failing_pause_and_tell_and_lose_nothing(player, monkeypatch, ending):
    def full(*_):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(host, "FAILING_PATIENCE", 0)
    async with Tab(player) as tab:
        await tab.walk(3)
        with monkeypatch.context() as disk:
            disk.setattr(saves, "carry_out" if ending else "_mine", full)
            if ending:
                await tab.say(type="quit")
            assert "play is paused" in (await tab.hear(reason="unavailable"))["message"]
            assert (await in_thread(Client().get, "/readyz")).status_code == 503
    if ending:
        assert await in_thread(Attempt.objects.count) == 1
        return
    async with Tab(player) as tab:
        state, frame = await tab.hello(), await tab.hear()
    assert (state["paused_by"], state["pauses_left"], frame["tick"]) == ("storage", MAX_PAUSES, 3)


async def test_a_save_that_hangs_pauses_and_tells(player, monkeypatch):
    unlocked, carry_out = Event(), saves.carry_out
    async with Tab(player) as tab:
        await tab.walk(1)
        monkeypatch.setattr(host, "HANGING_PATIENCE", 0)
        monkeypatch.setattr(saves, "carry_out", lambda *args: unlocked.wait() and carry_out(*args))
        await tab.say(type="quit")
        try:
            assert await tab.reason_closed() == "unavailable"
        finally:
            unlocked.set()
    assert await in_thread(Attempt.objects.count) == 1


@pytest.mark.usefixtures("frequent_saves")
@pytest.mark.parametrize("in_the_backup", [True, False], ids=["an old run", "a newer run"])
async def test_a_restore_during_play_is_called_one(player, tmp_path, in_the_backup):
    await in_thread(backups.write, tmp_path / "site.zip")
    if not in_the_backup:
        await in_thread(lifecycle.start_run, player, "vault")
    async with Tab(player) as tab:
        await tab.walk(2)
        await in_thread(restore, tmp_path / "site.zip")
        assert await tab.reason_closed() == "restored"
    async with Tab(player) as first, Tab(player) as second:
        assert (await first.hello())["phase"] == "pick"
        await second.hello()
        assert await first.reason_closed() == "taken-over"
