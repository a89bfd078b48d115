"""The screens that cover the arena."""

from playwright.sync_api import expect

from tests.browser.accessibility import DESKTOP, PHONE, faults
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
    expect(page.locator("[data-weapon=rifle]")).to_be_focused()
    page.get_by_role("button", name="Abandon run").press("Enter")
    page.get_by_role("button", name="Yes, abandon it").press("Enter")
    expect(page.get_by_text("Abandoned on level 2")).to_be_visible()


def test_a_weapon_is_chosen_by_the_movement_keys(practice):
    arena = practice()
    arena.wait_for_phase("pick")
    arena.page.keyboard.press("KeyA")
    assert arena.start()["player"]["weapon"] == "railgun"


def test_damaged_settings_fall_back_one_by_one(practice):
    arena = practice()
    stored = '{"version": 1, "volume": "loud", "bindings": {"up": 3}, "palette": "colour-blind"}'
    arena.page.evaluate("(text) => localStorage.setItem('memorium.settings', text)", stored)
    arena.page.goto("/settings/")
    expect(arena.page.get_by_label("Colour-blind-safe palette")).to_be_checked()
    expect(arena.page.get_by_role("button", name="Move up, key 1")).to_have_text("W")
