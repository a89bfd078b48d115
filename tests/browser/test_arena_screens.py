"""The screens that cover the arena."""

import re

from playwright.sync_api import expect

from arena.play.drills import DRILLS
from game.lifecycle import start_fight, start_run
from tests.browser.accessibility import DESKTOP, PHONE, faults
from tests.browser.playing import FEW_PIXELS, NO_PAINT, Arena
from tests.game.runs import Session


def test_no_screen_has_a_serious_accessibility_fault_or_overflows_a_phone(practice):
    arena = practice(viewport=PHONE, reduced_motion="reduce")
    page = arena.page

    def check(screen, *wider):
        expect(page.locator(screen)).to_be_visible()
        assert faults(page, [*wider, PHONE]) == []
        assert page.locator(screen).evaluate("(it) => it.scrollWidth <= it.clientWidth")

    check("#pick", DESKTOP)
    arena.start()
    check("#hud")
    page.keyboard.press("Escape")
    check("#paused", DESKTOP)
    for button, screen in (("Settings and controls", "#settings"), ("Abandon run", "#abandon")):
        page.get_by_role("button", name=button).click()
        check(screen)
        page.keyboard.press("Escape")
    practice()
    check("#closed")


def test_a_run_is_abandoned_from_the_weapon_pick_by_keyboard(practice, player):
    Session(player).end_levels("won")
    page = practice().page
    page.get_by_role("button", name="Abandon run").press("Enter")
    page.get_by_role("button", name="Keep playing").press("Enter")
    expect(page.locator("#pick [data-accept]")).to_be_focused()
    page.get_by_role("button", name="Abandon run").press("Enter")
    page.get_by_role("button", name="Yes, abandon it").press("Enter")
    expect(page.get_by_text("Abandoned on level 2")).to_be_visible()


def test_a_perk_and_a_weapon_are_chosen_by_the_movement_keys(practice, player):
    offer = Session(player).end_levels("won").standing.offer
    arena = practice()
    for key in ("KeyD", "Enter", "KeyA"):
        arena.page.keyboard.press(key)
    me = arena.start()["player"]
    assert (list(me["perks"]), me["weapon"]) == ([offer[1]], "railgun")


def test_enter_flips_a_switch_in_the_pause_screens_settings_and_leaves_them_open(playing):
    page = playing.page
    expect(page.locator("#hud").get_by_text("Esc Pause")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Settings and controls").click()
    page.get_by_label("Volume").press("Enter")
    page.get_by_label("Colour-blind-safe palette").press("Enter")
    expect(page.get_by_label("Colour-blind-safe palette")).to_be_checked()
    expect(page.locator("#settings")).to_be_visible()


def test_a_slow_download_shows_its_progress_and_a_failed_one_offers_another_try(
    practice_server, new_page, player, console_errors
):
    start_run(player, "foundry", seed=1)
    page = new_page(practice_server, player, **FEW_PIXELS)
    page.add_init_script(NO_PAINT)
    held = []
    page.route("**/vendor/phaser.js", lambda route: held.append(route), times=1)
    page.goto("/play/", wait_until="commit")
    expect(page.get_by_text(re.compile(r"Downloading the game: [1-9]\d* KB"))).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_attribute(
        "aria-valuenow", re.compile("^[5-8].")
    )

    held[0].abort()
    page.get_by_role("link", name="Try again").click()
    Arena(page).wait_for_phase("pick")
    console_errors[:] = [line for line in console_errors if "/static/" not in line]


def test_a_drill_names_the_answer_and_is_tried_again_with_one_press(
    practice_server, new_page, player
):
    drill = start_fight(player, "drill", "foundry", drill="lane", seed=1)
    session = Session(player, drill).begin("shotgun").walk(3)
    session.level.world.player.hp = 0
    session.save()
    page = new_page(practice_server, player, **FEW_PIXELS)
    page.add_init_script(NO_PAINT)
    page.goto(drill.play_url)
    expect(page.locator("#paused")).to_contain_text(DRILLS["lane"].task)
    page.get_by_role("button", name="Resume").click()
    expect(page.get_by_role("button", name="Try again")).to_be_focused()

    # Presses are ignored while the level's last moment is still showing.
    while page.url.endswith(drill.play_url):
        page.keyboard.press("Enter", delay=200)
    assert Arena(page).wait("v.phase === 'playing' && v.player")["player"]["weapon"] == "shotgun"
