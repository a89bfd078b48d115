"""Levels played by touch and by gamepad, against the real enemy."""

from playwright.sync_api import expect

from game.lifecycle import start_run
from tests.browser.hands import PLUG_IN, Gamepad, Thumbs
from tests.browser.playing import FEW_PIXELS, NO_PAINT, Arena

PHONE = {"viewport": {"width": 740, "height": 360}, "has_touch": True, "is_mobile": True}


def assert_it_was_played(run):
    record = run.attempts.get().record
    assert record.outcome != "abandoned"
    assert record.shots > 0
    assert len(set(record.track)) > 2


def test_a_level_is_played_by_touch_on_a_phone(site, new_page, player):
    run = start_run(player, "foundry", seed=1, difficulty="hard")
    page = new_page(site, player, **FEW_PIXELS | PHONE)
    page.add_init_script(NO_PAINT)
    page.goto("/play/")
    arena, thumbs = Arena(page), Thumbs(page)
    page.locator("[data-weapon=rifle]").tap()
    arena.wait("v.phase !== 'pick'")
    arena.fight(thumbs)
    assert_it_was_played(run)


def test_a_level_is_played_by_gamepad_from_the_briefing_on(site, new_page, player):
    page = new_page(site, player, **FEW_PIXELS)
    page.add_init_script(NO_PAINT)
    pad = Gamepad(page)
    page.goto("/briefing/")
    pad.hold("A")
    page.wait_for_url("**/play/")
    arena = Arena(page)
    arena.wait_for_phase("pick")
    pad.press("right")
    pad.press("A")
    arena.wait("v.phase !== 'pick'")
    arena.fight(pad)
    run = player.runs.get()
    assert_it_was_played(run)
    assert run.attempts.get().record.weapon == "shotgun"


def test_a_third_finger_works_the_kit_the_pause_button_and_the_menus(practice):
    arena = practice(**PHONE | {"viewport": {"width": 360, "height": 740}})
    thumbs = Thumbs(arena.page)
    arena.wait_for_phase("pick")
    thumbs.accept()
    start = arena.wait("v.phase === 'playing' && v.tick > 0")["player"]
    expect(arena.page.locator(".lesson")).to_contain_text("Drag on the left")
    thumbs.walk(0.5, 0)
    thumbs.aim({"x": 0, "y": 0}, {"x": -1, "y": 0}, fire=False)
    thumbs.tap("[data-action=decoy]")
    view = arena.wait(f"v.player.decoys < {start['decoys']} && v.player.x > {start['x']}")
    assert view["player"]["ammo"] == start["ammo"]
    thumbs.tap("#pause-button")
    expect(arena.page.get_by_role("heading", name="Paused")).to_be_visible()
    thumbs.tap("#paused [data-accept]")
    arena.wait_for_phase("playing")


def test_start_pauses_and_resumes_and_the_hud_names_the_gamepad(practice):
    arena = practice(script=f"({PLUG_IN})()")
    pad = Gamepad(arena.page)
    arena.start()
    pad.press("Start")
    arena.wait_for_phase("paused")
    pad.press("Start")
    arena.wait_for_phase("playing")
    expect(arena.page.locator("[data-action=dash] kbd")).to_have_text("LT")
