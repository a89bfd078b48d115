"""Picking a perk with each device, and what the HUD shows of it."""

import pytest
from playwright.sync_api import expect

from arena.perks import PERKS
from game.lifecycle import start_run
from tests.browser.hands import PLUG_IN, Gamepad
from tests.browser.playing import NO_PAINT
from tests.browser.stand_in import open_page

OFFER = ["afterimage", "double", "statue"]


@pytest.fixture
def shown(new_page, site, player):
    run = start_run(player, "foundry", seed=1)
    return open_page(new_page, site, player, run, f"{NO_PAINT}({PLUG_IN})()", has_touch=True)


def test_a_perk_and_then_a_weapon_take_one_press_each_on_every_device(shown):
    page, state, _ = shown
    pick = state | {"phase": "pick", "offer": OFFER, "answered": ["double"], "earned": ["flash"]}

    def offer(attempt, **change):
        page.evaluate("(state) => server.state(state)", pick | {"attempt": attempt} | change)

    def picked():
        return [(one.get("perk"), one["weapon"]) for one in page.evaluate("server.sent.splice(0)")]

    def press(*buttons):
        for button in buttons:
            for down in (True, False):
                pad.hold(button, down)
                page.evaluate("server.draw(20)")

    offer(1)
    expect(page.locator("[data-perk]", has_text="It is ready")).to_contain_text("Double")
    expect(page.locator("#pick .earned")).to_contain_text("Flash")
    expect(page.locator("[data-weapon=rifle]")).to_be_hidden()
    for key in ("Digit3", "Escape", "KeyA", "Enter", "Digit2"):
        page.keyboard.press(key)
    assert picked() == [("double", "shotgun")]

    offer(2)
    page.locator("[data-perk=statue]").dblclick()
    assert picked() == []
    page.evaluate("server.closed({reason: 'lost', message: '', retry: true})")
    offer(2)
    page.locator("[data-weapon=rifle]").click()
    assert picked() == [("statue", "rifle")]

    offer(3)
    page.locator("[data-perk=double]").tap()
    page.get_by_role("button", name="Change").tap()
    page.locator("[data-perk=afterimage]").tap()
    page.locator("[data-weapon=railgun]").tap()
    assert picked() == [("afterimage", "railgun")]

    offer(4)
    pad = Gamepad(page)
    press("A", "B", "right", "A", "right", "A")
    assert picked() == [("double", "shotgun")]

    page.evaluate(
        """([playing, pick]) => {
            [playing, pick].forEach(server.state);
            dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        }""",
        [state, pick | {"attempt": 5}],
    )
    expect(page.locator(".offer"), "No perk is taken unseen.").to_be_visible()

    offer(6, offer=[])
    page.keyboard.press("Enter")
    assert picked() == [(None, "rifle")]


def test_the_hud_explains_a_new_perk_once_and_stays_readable(shown):
    page, state, frame = shown
    state |= {"stage": 2, "perks": ["afterimage"]}
    frame |= {"kit": frame["kit"] | {"perks": {"afterimage": 6}}}
    page.keyboard.press("KeyW")
    begin = "(messages) => server.level(...messages)"
    page.evaluate(begin, [state, frame])
    expect(page.locator(".lesson")).to_have_text("Space" + PERKS["afterimage"].text)
    expect(page.locator(".perk.resting")).to_have_text("Afterimage6")
    page.evaluate("server.draw(8000), server.draw()")
    page.evaluate(begin, [state, frame])
    expect(page.locator(".lesson")).to_be_hidden()

    def gauges(**me):
        page.evaluate(begin, [state | {"lives": 3 if me else 1}, frame | {"me": frame["me"] | me}])
        return page.evaluate("""() => [
            [".health .bar"], ["#hud .lives i:last-child"], [".rounds i:last-child"],
            ["[data-action=dash]", "::before"],
        ].map(([part, pseudo]) => {
            const style = getComputedStyle(document.querySelector(part), pseudo);
            // Forced colours remove gradients, and turn every fill the page's white.
            const gradient = style.backgroundImage === "none" ? "" : style.backgroundSize;
            return [gradient, style.backgroundColor === "rgb(0, 0, 0)", style.width];
        })""")

    page.emulate_media(forced_colors="active", reduced_motion="reduce")
    pairs = zip(gauges(), gauges(hp=40, ammo=1, dash_wait=20), strict=True)
    assert [one != other for one, other in pairs] == [True] * 4
