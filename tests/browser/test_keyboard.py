"""The ways in which keyboards and mice go wrong in browser games."""

from playwright.sync_api import expect

from arena.rules import DASH_SPEED, DASH_TICKS
from arena.weapons import WEAPONS


def run_right(arena):
    start = arena.view()["player"]["x"]
    arena.page.keyboard.down("KeyD")
    arena.wait(f"v.player.x > {start}")


def assert_no_key_is_held(arena):
    """Standing still is not enough, since a held key could be pressing against a wall."""
    stopped = arena.wait_until_still()
    arena.page.keyboard.down("KeyA")
    arena.wait(f"v.player.x < {stopped['x'] - 10}")
    arena.page.keyboard.up("KeyA")


def test_a_key_lasts_through_a_pause_but_no_switch_of_window_cmd_or_right_click_sticks_it(playing):
    playing.page.keyboard.down("KeyA")
    playing.page.keyboard.press("Escape")
    resumed = playing.start()["player"]["x"]
    playing.wait(f"v.player.x < {resumed - 60}", 6000)
    playing.page.keyboard.up("KeyA")

    run_right(playing)
    playing.page.evaluate("dispatchEvent(new Event('blur'))")
    expect(playing.page.get_by_role("heading", name="Paused")).to_be_visible()
    playing.start()
    assert_no_key_is_held(playing)

    run_right(playing)
    # On macOS the release of D is never reported.
    playing.page.keyboard.press("Meta")
    assert_no_key_is_held(playing)

    page = playing.page
    page.evaluate("addEventListener('contextmenu', (e) => { window.menu = !e.defaultPrevented })")
    run_right(playing)
    page.mouse.click(300, 200, button="right")
    page.keyboard.up("KeyD")
    assert page.evaluate("window.menu") is False
    assert_no_key_is_held(playing)


def test_the_same_places_work_on_azerty_dvorak_and_with_caps_lock(playing):
    browser = playing.page.context.new_cdp_session(playing.page)
    for code, letter, sign in (("KeyA", "q", "<"), ("KeyD", "e", ">"), ("KeyA", "A", "<")):
        start = playing.wait_until_still()["x"]
        browser.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": code, "key": letter})
        playing.wait(f"v.player.x {sign} {start} && Math.abs(v.player.x - {start}) > 10")
        browser.send("Input.dispatchKeyEvent", {"type": "keyUp", "code": code, "key": letter})


def test_a_click_shorter_than_a_tick_still_fires(playing):
    playing.page.evaluate(
        "for (const type of ['mousedown', 'mouseup']) dispatchEvent(new MouseEvent(type))"
    )
    assert playing.wait_ticks(30)["player"]["ammo"] == WEAPONS["rifle"].magazine - 1


def test_a_rebound_key_works_at_once_and_after_a_refresh(playing):
    page = playing.page
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Settings and controls").click()
    page.get_by_role("button", name="Dash, key 1").click()
    page.keyboard.press("KeyX")
    expect(page.get_by_text("Dash is now X.")).to_be_visible()
    page.get_by_label("Colour-blind-safe palette").check()
    page.get_by_label("Show ping and frame rate").check()
    expect(page.locator("[data-action=dash] kbd")).to_have_text("X")

    page.reload()
    start = playing.start()["player"]["x"]
    expect(page.locator("html")).to_have_attribute("data-palette", "colour-blind")
    expect(page.locator(".readout")).to_contain_text("fps")
    page.mouse.move(0, playing.view()["player"]["screen"]["y"])
    page.keyboard.press("KeyX")
    playing.wait(f"v.player.x < {start - DASH_SPEED * DASH_TICKS / 2}")


def test_level_one_teaches_each_control_until_it_is_used(playing):
    lesson = playing.page.locator(".lesson")
    expect(lesson).to_contain_text("WASDMove")
    playing.page.keyboard.down("KeyD")
    expect(lesson).to_contain_text("Aim with the mouse")
    playing.page.mouse.click(300, 100)
    expect(playing.page.get_by_text("Aim with the mouse")).to_be_hidden()
