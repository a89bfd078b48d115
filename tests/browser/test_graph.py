from django.utils import timezone
from playwright.sync_api import expect

from game.lifecycle import open_run
from memory.telling.graph import MAX_NODES, Node, best_connected
from tests.memory.records import finish_run
from tests.pages.upgrades import upgrade_briefing


def test_enter_on_the_graph_selects_a_node_and_starts_no_run(site, new_page, player):
    finish_run(player)
    page = new_page(site, player)
    page.goto("/briefing/")
    page.wait_for_function("() => document.querySelector('mind-graph').figures?.length")
    page.locator("canvas").press("Enter")
    expect(page.locator("[data-support] h3")).to_have_text("You")
    assert open_run(player) is None


def test_the_first_screen_holds_the_whole_briefing_however_large_the_graph(site, new_page, player):
    for _ in range(3):
        finish_run(player, heal_at=34, perks=("double",), perks_used=("double",))
    nodes = [Node(str(n), f"waits behind the furnace {n}") for n in range(MAX_NODES)]
    upgrade_briefing(player, graph=best_connected("cognee", nodes, [], timezone.now()))
    page = new_page(site, player, viewport={"width": 1280, "height": 720})
    page.goto("/briefing/")
    page.wait_for_function("() => document.querySelector('mind-graph').figures?.length")

    expect(page.locator(".habit .answer:visible")).to_have_count(3)
    memory, bar = (page.locator(part).bounding_box() for part in ("#memory", "#launch"))
    assert memory["y"] + memory["height"] <= bar["y"]
    assert len(page.locator("main").inner_text().split()) <= 240

    page.get_by_text("Your perks").click()
    page.wait_for_function("scrollY > 0")
