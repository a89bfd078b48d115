"""Watching a run again."""

import re

import pytest
from playwright.sync_api import expect

from arena.personas import load_persona
from arena.rules import TICK_RATE
from game import lifecycle
from game.scripted import play_run
from memory import facade
from tests.browser.playing import FEW_PIXELS, NO_PAINT
from tests.browser.stand_in import PHONES
from tests.game.runs import Session
from tests.memory.rehearsals import ONE_MEETING, fight_runs

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def run(site, player):
    run = lifecycle.start_run(player, "vault", seed=1)
    play_run(run, load_persona("ace"))
    return run


@pytest.fixture
def short_run(site, player):
    run = lifecycle.start_run(player, "foundry", seed=1)
    Session(player).end_levels("won", "died", "died", "died")
    return run


@pytest.fixture
def watch(site, new_page):
    def open_replay(run, viewer, **options):
        page = new_page(site, viewer, **FEW_PIXELS | options)
        page.goto(f"/runs/{run.pk}/replay/")
        return page

    return open_replay


def position(page):
    return int(page.get_by_label("Position").input_value())


def wait_until_playing(page):
    expect(page.get_by_label("Position")).not_to_have_value("0")


def test_the_owner_pauses_seeks_and_sees_the_enemys_view_by_keyboard(watch, run, player):
    page = watch(run, player)
    wait_until_playing(page)
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.get_by_label("Position").fill("0")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_label("Position")).to_have_value(str(5 * TICK_RATE))
    expect(page.locator("#time")).to_contain_text("0:05 /")

    players_view = page.locator("#stage canvas").evaluate("canvas => canvas.toDataURL()")
    expect(page.locator("#mind")).to_be_hidden()
    page.keyboard.press("e")
    expect(page.locator("#mind-doing")).not_to_be_empty()
    expect(page.locator("#mind-read")).to_have_text("No read in play")
    assert page.locator("#stage canvas").evaluate("canvas => canvas.toDataURL()") != players_view
    assert position(page) == 5 * TICK_RATE

    page.keyboard.press("+")
    expect(page.get_by_label("Speed")).to_have_value("2")
    page.keyboard.press("n")
    expect(page.get_by_label("Level").locator("option:checked")).to_have_text(
        page.get_by_label("Level").locator("option").nth(1).inner_text()
    )
    expect(page.get_by_label("Position")).to_have_attribute(
        "max", str(run.attempts.get(number=2).record.ticks)
    )


def test_a_visitor_on_a_phone_watches_to_the_end_without_the_enemys_view(watch, run):
    page = watch(run, None, **PHONE)
    wait_until_playing(page)
    page.keyboard.press("e")
    expect(page.get_by_role("button", name="The enemy's view")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    page.get_by_role("button", name="Pause").tap()
    last = run.attempts.last()
    page.get_by_label("Level").select_option(index=last.number - 1)
    expect(page.get_by_label("Position")).to_have_attribute("max", str(last.record.ticks))
    page.get_by_label("Position").fill(str(last.record.ticks))
    page.get_by_label("Speed").select_option("4")
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page.get_by_text("End of the run.")).to_be_visible()
    expect(page.locator("#mind")).to_be_hidden()


def test_a_level_that_cannot_be_fetched_says_why_and_can_be_tried_again(
    site, new_page, short_run, player, console_errors
):
    page = new_page(site, player, **FEW_PIXELS)
    busy = {"status": 503, "json": {"message": "Too many replays."}}
    page.route("**/replay/1/", lambda route: route.fulfill(**busy), times=1)
    page.goto(f"/runs/{short_run.pk}/replay/")
    expect(page.get_by_text("Too many replays.")).to_be_visible()
    assert "503" in console_errors.pop()

    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#level-name")).to_contain_text("Level 1")


def test_a_link_opens_at_its_moment_and_keys_work_after_a_click(site, new_page, run, player):
    page = new_page(site, player, **FEW_PIXELS)
    page.add_init_script(NO_PAINT + "window.requestAnimationFrame = (next) => (window.next = next)")
    page.goto(f"/runs/{run.pk}/replay/?attempt=2&tick=90")
    ticks = run.attempts.get(number=2).record.ticks
    expect(page.get_by_label("Position")).to_have_attribute("max", str(ticks))
    page.evaluate("next(0)")
    assert position(page) == 90

    page.get_by_role("button", name="The enemy's view").click()
    page.keyboard.press("Space")
    page.evaluate("next(100)")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="The enemy's view", pressed=True)).to_be_visible()

    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        for part in page.locator("#stage, .transport > *").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.locator("#stage").bounding_box()["height"] > height * 0.45


def test_a_rehearsal_speaks_of_the_shadow_and_never_of_the_player(site, new_page, player, settings):
    settings.REHEARSAL_SECONDS = ONE_MEETING
    fight_runs(player, 2)
    facade.rehearse_now(player)
    page = new_page(site, player, **FEW_PIXELS)
    page.goto("/rehearsal/?attempt=1&tick=9999")
    expect(page.locator("#level-name")).to_have_text("Your shadow")
    expect(page.get_by_role("status")).to_contain_text(re.compile("our shadow|both standing"))
    page.keyboard.press("e")
    expect(page.locator("#mind-senses")).not_to_have_text(re.compile("you$|^$"))
