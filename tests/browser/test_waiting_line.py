"""Waiting for a seat, against a real server."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import Player
from game.lifecycle import start_run
from game.models import SavedMatch
from game.transports.load import FEWEST


def test_a_waiting_player_sees_their_place_and_gets_in_without_pressing_anything(practice):
    runs = [start_run(Player.objects.create_user(f"Pupil {n}"), "vault") for n in range(FEWEST + 2)]
    ahead, hour = SavedMatch.objects.filter(run__in=runs), timedelta(hours=1)
    now = timezone.now()
    ahead.update(waiting_for="websocket", waiting_since=now - hour, asked_at=now + hour)
    arena = practice()
    place = arena.page.get_by_role("status").filter(has_text="Your place in line")
    expect(place).to_contain_text(str(FEWEST + 3))
    ahead.filter(run=runs[0]).update(waiting_for="")
    expect(place).to_contain_text(str(FEWEST + 2))
    ahead.update(waiting_for="")
    arena.wait_for_phase("pick")
