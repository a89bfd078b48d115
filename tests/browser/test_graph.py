from playwright.sync_api import expect

from game.lifecycle import open_run
from tests.memory.records import finish_run


def test_enter_on_the_graph_selects_a_node_and_starts_no_run(site, new_page, player):
    finish_run(player)
    page = new_page(site, player)
    page.goto("/briefing/")
    page.wait_for_function("() => document.querySelector('mind-graph').figures?.length")
    page.locator("canvas").press("Enter")
    expect(page.locator("[data-support] h3")).to_have_text("You")
    assert open_run(player) is None
