"""The line for a full arena, and how a process judges that it is full."""

import pytest
from django.db.models import F
from django.test import Client

from accounts.models import Player
from game import lifecycle
from game.models import SavedMatch
from game.transports import load, seats, waiting
from game.transports.load import Load

HELLO = {"exchange": 1, "messages": [{"type": "hello", "protocol": 1}]}


class Pupil:
    def __init__(self, callsign):
        self.player, self.client = Player.objects.create_user(callsign), Client()
        self.run = lifecycle.start_run(self.player, "vault")
        self.client.force_login(self.player)

    def ask(self):
        """Their place in the line, or None once they are in."""
        reply = self.client.post("/play/exchange/", HELLO, content_type="application/json")
        return reply.json()["messages"][0].get("place")

    def was_last_heard(self, ago):
        SavedMatch.objects.filter(pk=self.run.pk).update(
            asked_at=F("asked_at") - ago, saved_at=F("saved_at") - ago
        )


@pytest.fixture
def pupils(db, settings):
    """The first has the one seat, and the others wait in order."""
    settings.MAX_HTTP_MATCHES = 1
    pupils = [Pupil(callsign) for callsign in ("Ash", "Birch", "Cedar")]
    assert [pupil.ask() for pupil in pupils] == [None, 1, 2]
    return pupils


def test_a_free_seat_goes_to_the_front_of_the_line_whoever_asks_first(pupils):
    seated, first, second = pupils
    lifecycle.abandon_run(seated.player)
    assert [second.ask(), first.ask(), second.ask()] == [2, None, 1]


def test_someone_who_stops_asking_holds_nobody_up_and_keeps_their_place_a_while(pupils):
    _, first, second = pupils
    first.was_last_heard(waiting.STILL_THERE)
    assert [second.ask(), first.ask(), second.ask()] == [1, 1, 2]
    first.was_last_heard(waiting.PLACE_KEPT)
    assert [first.ask(), second.ask()] == [2, 1]


def test_a_player_who_lost_their_connection_goes_to_the_front(pupils):
    seated, first, _ = pupils
    seated.was_last_heard(seats.KEPT_FOR)
    assert [first.ask(), seated.ask()] == [None, 1]


def test_each_transport_has_its_own_line(pupils):
    newcomer = Pupil("Damson")
    assert waiting.arrive(newcomer.player.pk, None, "websocket").ahead == 0
    assert waiting.arrive(newcomer.player.pk, None, "http").ahead == 2


def test_a_process_is_full_while_many_timers_are_late_but_not_for_one_stall():
    process = Load()
    for lateness in [0.001] * 98 + [0.5] * 2:
        process.note_timer(lateness, now=0, cpu=0)
    assert process.room(held=50, now=1) > 0
    for _ in range(10):
        process.note_timer(0.03, now=1, cpu=0)
    assert process.room(held=50, now=1) == 0
    assert process.room(held=load.FEWEST - 1, now=1) == 1
    assert process.room(held=50, now=1 + load.WINDOW) > 0
    assert process.room(held=load.MOST, now=1 + load.WINDOW) == 0


@pytest.mark.parametrize(("share", "seats"), [(0.01, 55), (0.02, 27)])
def test_a_process_seats_no_more_than_will_fit_once_they_all_play(share, seats):
    """Each match takes this share of a core from six seconds after it is let in."""
    process, admitted, cpu = Load(), [], 0.0
    for now in (tenth / 10 for tenth in range(1200)):
        cpu += 0.1 * share * sum(now - at > 6 for at in admitted)
        process.note_timer(0.001, now, cpu)
        if process.room(len(admitted), now):
            process.note_admission(now)
            admitted.append(now)
    assert seats * 0.9 <= len(admitted) <= seats * 1.1


def test_a_process_that_is_busy_with_pages_seats_only_the_fewest():
    process = Load()
    for tenth in range(10):
        process.note_admission(now=0)
        process.note_timer(0.001, now=tenth / 10, cpu=0.09 * tenth)
    assert process.room(held=load.FEWEST, now=1) == 0


def test_a_rush_is_let_in_no_faster_than_its_cost_shows():
    process, held = Load(), 0
    while process.room(held, now=0) > 0:
        process.note_admission(now=0)
        held += 1
    assert held == load.MOST_WARMING_UP
    assert process.room(held, now=load.WARMING_UP) > 0
