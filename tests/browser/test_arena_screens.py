"""The screens that cover the arena."""

from playwright.sync_api import expect

from tests.support.environment import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
SERIOUS = """async () => (await axe.run()).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .map(({id, nodes}) => `${id}: ${nodes.map(({target}) => target)}`)"""


def test_no_screen_has_a_serious_accessibility_fault_or_overflows_a_phone(practice):
    arena = practice(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    page = arena.page
    page.evaluate(AXE.read_text(encoding="utf-8"))

    def check(screen):
        expect(page.locator(screen)).to_be_visible()
        assert page.evaluate(SERIOUS) == []
        assert page.locator(screen).evaluate("(it) => it.scrollWidth <= it.clientWidth")

    check("#pick")
    arena.start()
    check("#hud")
    page.keyboard.press("Escape")
    check("#paused")
    for button, screen in (("Settings and controls", "#settings"), ("Abandon run", "#abandon")):
        page.get_by_role("button", name=button).click()
        check(screen)
        page.keyboard.press("Escape")
    practice()
    check("#closed")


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
