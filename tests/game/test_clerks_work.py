"""Remembering and erasing are long work, which no web process does itself."""

import pytest

from game import clerk, lifecycle
from memorium.process.housekeeping import tidy
from memory import facade as memory
from tests.game.runs import Session, leave_for_days

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def places(monkeypatch, player, run):
    """Where memory is changed from here on, with a played run left open."""
    Session(player).end_levels("won")
    calls, noted = [], set()

    def call(work, *arguments, **options):
        calls.append(work)
        try:
            return work(*arguments, **options)
        finally:
            calls.pop()

    def noting(change):
        def noted_change(*arguments, **options):
            noted.add("clerk" if calls else "web")
            return change(*arguments, **options)

        return noted_change

    monkeypatch.setattr(clerk, "call", call)
    for name in ("remember_run", "erase"):
        monkeypatch.setattr(memory, name, noting(getattr(memory, name)))
    return noted


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/briefing/", {"map": "vault"}),
        ("/erase/", {}),
        ("/account/delete/", {"callsign": "Vesper"}),
    ],
)
def test_a_players_form_leaves_it_to_the_clerk(player_client, places, path, form):
    player_client.post(path, form)
    assert places == {"clerk"}


@pytest.mark.parametrize("action", ["ban", "erase", "delete_selected"])
def test_an_admin_action_leaves_it_to_the_clerk(admin_client, player, places, action):
    form = {"action": action, "_selected_action": player.pk, "confirmed": 1, "post": "yes"}
    admin_client.post("/admin/accounts/player/", form)
    assert places == {"clerk"}


@pytest.mark.parametrize(
    "sweep", [lambda other: lifecycle.start_fight(other, "shadow", "vault"), lambda _: tidy()]
)
def test_a_stale_run_is_ended_by_the_clerk(other_player, places, sweep):
    leave_for_days()
    sweep(other_player)
    assert places == {"clerk"}
