"""Refreshing, second tabs, and networks that fail."""

import pytest
from playwright.sync_api import expect

from game.lifecycle import abandon_run, start_run
from game.live.refusals import RefusedError
from tests.browser.link import Link
from tests.game.runs import Session


def walk_and_stop(arena):
    start = arena.view()["player"]["x"]
    arena.page.keyboard.down("KeyD")
    arena.wait(f"v.player.x > {start + 60}")
    arena.page.keyboard.up("KeyD")
    arena.wait_until_still()
    return arena.wait_ticks(15)


def forgive_failed_connections(console_errors):
    """The browser itself logs each one, whatever the page does about it."""
    ours = [line for line in console_errors if "WebSocket" not in line and "net::ERR" not in line]
    console_errors[:] = ours


def test_a_refresh_resumes_the_level_paused(playing):
    before = walk_and_stop(playing)
    playing.page.reload()
    after = playing.wait("v.phase === 'paused' && v.player")
    assert after["player"]["x"] == pytest.approx(before["player"]["x"], abs=0.5)
    assert after["tick"] >= int(before["tick"])
    assert playing.start()["lives"] == before["lives"]


def test_a_second_tab_takes_the_run_and_the_first_can_take_it_back(playing, practice):
    second = practice()
    second.wait_for_phase("paused")
    expect(playing.page.get_by_role("heading", name="Playing in another tab")).to_be_visible()
    playing.page.get_by_role("button", name="Play here").click()
    playing.start()
    second.wait_for_phase("offline")


def test_a_proxy_that_passes_no_websockets_is_played_over_http(
    practice, practice_server, console_errors
):
    with Link(practice_server.url, sockets=False) as link:
        arena = practice(link)
        assert arena.start()["transport"] == "http"
        before = walk_and_stop(arena)
        arena.page.reload()
        after = arena.wait("v.phase === 'paused' && v.player")
        arena.page.close()
    assert after["player"]["x"] == pytest.approx(before["player"]["x"], abs=0.5)
    forgive_failed_connections(console_errors)


def test_a_dropped_connection_mends_itself_and_resumes_paused(
    practice, practice_server, console_errors
):
    with Link(practice_server.url) as link:
        arena = practice(link)
        arena.start()
        link.swallowing = True
        waiting = arena.page.get_by_text("Waiting for the server")
        expect(waiting).to_be_visible()
        link.cut()
        expect(arena.page.get_by_role("heading", name="Connection lost")).to_be_visible()
        expect(waiting).to_be_hidden()
        link.mend()
        arena.start()
        walk_and_stop(arena)
        arena.page.close()
    forgive_failed_connections(console_errors)


def test_a_run_whose_end_was_never_heard_leads_to_its_debrief(practice, player):
    Session(player).end_levels("won")
    page = practice().page
    abandon_run(player)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Debrief").click()
    expect(page.get_by_role("link", name="Play again")).to_be_visible()


def test_a_tab_left_behind_draws_the_map_of_the_run_that_it_rejoins(practice, player):
    page = practice().page
    with pytest.raises(RefusedError, match="Fetching your run"):
        Session(player)
    expect(page.get_by_role("heading", name="Playing in another tab")).to_be_visible()
    start_run(player, "vault")
    page.get_by_role("button", name="Play here").click()
    expect(page).to_have_title("Vault · Memorium")


def test_abandoning_a_run_asks_first_and_leads_to_the_debrief(playing):
    page = playing.page
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Abandon run").click()
    page.get_by_role("button", name="Yes, abandon it").click()
    expect(page.get_by_role("link", name="Play again")).to_be_visible()
