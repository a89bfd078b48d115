"""The pages outside the arena, as a browser shows them."""

from dataclasses import replace
from itertools import combinations

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import Player
from arena.rules import LIVES
from game.lifecycle import next_setup, open_run, start_run
from memory.facade import current_briefing
from memory.models import Stage
from memory.telling.graph import MAX_NODES, Edge, Node, best_connected
from tests.browser.accessibility import DESKTOP, PHONE, faults
from tests.browser.playing import FEW_PIXELS
from tests.game.runs import Session
from tests.memory.records import finish_run
from tests.pages.upgrades import reach_stage, upgrade_briefing

# Each press lasts two frames, however slowly they come.
GAMEPAD = """
const pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
navigator.getGamepads = () => [pad];
const frame = () => new Promise(requestAnimationFrame);
const frames = () => frame().then(frame);
window.tap = async (index) => {
  await frames();
  pad.buttons[index].pressed = true;
  await frames();
  pad.buttons[index].pressed = false;
};
"""
UNFOLD = """for (const fold of document.querySelectorAll('.fold, .habit, .more > details')) {
  fold.removeAttribute('name');
  fold.open = true;
}"""
A, DOWN, LEFT, RIGHT = 0, 13, 14, 15


@pytest.fixture
def finished_run(player):
    for _ in range(2):
        finish_run(player, "left", "rifle", "camp")
    run = start_run(player, "foundry", seed=1)
    Session(player).end_levels("won", *["died"] * LIVES)
    return run


def figures(page):
    placed = "() => document.querySelector('mind-graph')?.figures?.length"
    page.wait_for_function(placed)
    return page.locator("mind-graph").evaluate("(graph) => graph.figures")


def test_every_page_is_accessible_and_fits_a_phone(
    site, new_page, player, finished_run, console_errors
):
    player.callsign = "W" * 20
    player.save()
    names = ["start", "briefing", "dossier", "erase", "scores", "daily", "history", "how-to-play"]
    names += ["trace", "settings", "account", "key", "sign-in", "sign-out", "delete-account"]
    paths = [*map(reverse, names), reverse("debrief", args=[finished_run.pk]), "/nowhere/"]
    paths.insert(0, reverse("drill", args=["lane"]))
    page = new_page(site, player, reduced_motion="reduce", **FEW_PIXELS)
    found = []
    for path in paths:
        page.goto(path)
        page.evaluate(UNFOLD)
        found += faults(page)

    page.context.clear_cookies()
    page.goto("/")
    page.get_by_label("Callsign").fill("x")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    assert found + faults(page) == []
    assert "404" in console_errors.pop()


def test_a_replay_is_accessible(site, new_page, player, finished_run):
    page = new_page(site, player, reduced_motion="reduce", **FEW_PIXELS)
    page.goto(reverse("replay", args=[finished_run.pk]))
    expect(page.locator("#player-state")).not_to_be_empty()
    page.get_by_role("button", name="The enemy's view").click()
    expect(page.locator("#mind")).to_be_visible()
    assert faults(page) == []


def test_how_to_play_names_the_players_own_keys(page):
    page.goto("/settings/")
    page.get_by_role("button", name="Dash, key 1").click()
    page.keyboard.press("KeyX")
    expect(page.get_by_text("Dash is now X.")).to_be_visible()
    page.get_by_role("link", name="How to play").click()
    expect(page.get_by_role("region", name="Controls")).to_contain_text("XDash.")


def test_enter_alone_leads_from_a_debrief_and_from_the_start_to_a_run(
    site, new_page, player, finished_run
):
    page = new_page(site, player)
    for path in ("/", reverse("debrief", args=[finished_run.pk])):
        page.goto(path)
        page.keyboard.press("Enter")
        page.wait_for_url("**/briefing/")
    page.get_by_role("radio", name="Foundry", checked=True).focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    page.wait_for_url("**/play/", wait_until="commit")
    assert open_run(player).map_id == "vault"


def test_a_gamepad_alone_gets_a_callsign_and_starts_a_run_of_its_choice(site, new_page):
    page = new_page(site, reduced_motion="reduce")

    def tap(*buttons):
        for button in buttons:
            page.evaluate("(index) => tap(index)", button)

    def press_through():
        with page.expect_navigation():
            page.evaluate("(index) => void tap(index)", A)

    page.add_init_script(GAMEPAD)
    page.goto("/")
    expect(page.get_by_label("Callsign")).to_be_focused()
    tap(DOWN)
    expect(page.get_by_role("button", name="Pick one for me")).to_be_focused()
    press_through()
    expect(page.get_by_label("Callsign")).to_be_focused()
    press_through()
    tap(DOWN, LEFT, A, LEFT, LEFT, LEFT, A, *[RIGHT] * 4)
    expect(page.get_by_role("button", name="Start run")).to_be_focused()
    press_through()
    run = open_run(Player.objects.get())
    assert (run.map_id, run.difficulty) == ("vault", "hard")


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_largest_graph_keeps_every_label_in_view_and_apart(site, new_page, player, viewport):
    finish_run(player)
    labels = ["rifle", "waits behind the furnace for the first shot", "x" * 80, "左側", "left side"]
    nodes = [Node(str(n), f"{labels[n % len(labels)]} {n}") for n in range(MAX_NODES)]
    edges = [Edge(str(n), str(n % 3), "near") for n in range(MAX_NODES - 5)]
    upgrade_briefing(player, graph=best_connected("cognee", nodes, edges, timezone.now()))
    page = new_page(site, player, viewport=viewport)
    page.goto("/dossier/")

    boxes = figures(page)
    canvas = page.locator("canvas").bounding_box()
    extents = [("x", "width"), ("y", "height")]
    assert len(boxes) == MAX_NODES
    for box in boxes:
        assert all(box[size] / 2 <= box[at] <= canvas[size] - box[size] / 2 for at, size in extents)
    for a, b in combinations(boxes, 2):
        assert any(abs(a[at] - b[at]) >= (a[size] + b[size]) / 2 for at, size in extents)


def test_selecting_a_node_by_mouse_or_key_shows_what_supports_it(site, new_page, player):
    finish_run(player, "left", "rifle", "camp")
    nodes = current_briefing(player).graph.nodes
    index = next(index for index, node in enumerate(nodes) if node.label == "Rifle")
    page = new_page(site, player)
    page.goto("/briefing/")
    box = figures(page)[index]
    support = page.locator("[data-support]")

    page.locator("canvas").click(position={"x": box["x"], "y": box["y"]})
    expect(support).to_contain_text(nodes[index].support[0])
    page.keyboard.press("ArrowLeft")
    expect(support.get_by_role("heading")).to_have_text(nodes[index - 1].label)


def test_an_open_briefing_upgrades_itself_and_start_run_seals_the_upgrade(
    serve, new_page, player, settings
):
    # Daphne alone starts no worker, so nothing calls this address.
    settings.COGNEE_URL = "http://cognee.invalid"
    server = serve("daphne", COGNEE_URL=settings.COGNEE_URL)
    finish_run(player, "left", "rifle", "camp")
    page = new_page(server, player)
    page.goto("/briefing/")
    page.get_by_role("radio", name="Vault").check()
    reach_stage(player, Stage.RECALLING)
    expect(page.locator("[data-stage=recalling]")).to_be_visible()

    plan = replace(current_briefing(player).plan, weapon="railgun")
    graph = best_connected("cognee", [Node("1", "The player")], [], timezone.now())
    with page.expect_response(lambda response: response.status == 286):
        upgrade_briefing(player, "You drift right.", plan=plan, graph=graph)
    expect(page.get_by_text("You drift right.")).to_be_visible()
    assert [figure["label"] for figure in figures(page)] == ["The player"]

    upgrade_briefing(player, plan=replace(plan, weapon="rifle"))
    page.get_by_role("button", name="Start run").click()
    page.wait_for_url("**/play/", wait_until="commit")
    setup = next_setup(open_run(player), "rifle")
    assert (setup.map_id, setup.plan.weapon) == ("vault", "railgun")
