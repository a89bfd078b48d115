"""Levels played by touch and by gamepad, against the real enemy."""

from playwright.sync_api import expect

from game.lifecycle import start_run
from tests.browser.hands import PLUG_IN, Gamepad, Thumbs
from tests.browser.playing import FEW_PIXELS, NO_PAINT, Arena

# As in a browser that does not count a gamepad's button as a gesture.
SOUND_NEEDS_A_KEY = """window.AudioContext = class extends AudioContext {
    allowed = false;
    constructor() {
        super();
        this.suspend();
    }
    get state() { return this.allowed ? super.state : "suspended"; }
    resume() {
        this.allowed ||= window.event?.type === "keydown";
        return this.allowed ? super.resume() : new Promise(() => {});
    }
};"""
TRIGGERS_AT_REST = """navigator.getGamepads = () => [
    {id: "odd", index: 0, mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 0], buttons: []},
]"""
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
    thumbs.walk(0, 0)  # On the menu, ready for the level.
    thumbs.tap("[data-weapon=rifle]")
    start = arena.wait("v.phase === 'playing' && v.tick > 0")["player"]
    expect(arena.page.locator(".lesson")).to_contain_text("Drag on the left")
    for tilt in (0.4, 0.9):
        thumbs.walk(tilt, 0)
        arena.wait_ticks(1)
    thumbs.aim({"x": 0, "y": 0}, {"x": -1, "y": 0}, fire=False)
    thumbs.tap("[data-action=decoy]")
    view = arena.wait(f"v.player.decoys < {start['decoys']} && v.player.x > {start['x']}")
    assert view["player"]["ammo"] == start["ammo"]
    thumbs.tap("#pause-button")
    expect(arena.page.get_by_role("heading", name="Paused")).to_be_visible()
    paused = arena.view()["player"]
    thumbs.walk(-0.5, 0)
    thumbs.tap("#paused [data-accept]")
    arena.wait(f"v.phase === 'playing' && v.player.x < {paused['x'] - 60}", 6000)


def test_a_gamepad_pauses_fires_on_and_asks_for_sound_and_an_untouched_one_does_nothing(practice):
    arena = practice(script=f"({PLUG_IN})(); {SOUND_NEEDS_A_KEY}")
    pad = Gamepad(arena.page)
    pad.press("A")
    arena.wait("v.phase === 'playing' && v.tick > 0")
    pad.hold("RT")
    pad.press("Start")
    paused = arena.wait_for_phase("paused")
    advice = arena.page.get_by_text("For sound, click or press a key.")
    expect(advice).to_be_visible()
    pad.press("Start")
    arena.wait(f"v.tick > {paused['tick'] + 20} && v.player.cooldown > 0", 6000)
    expect(arena.page.locator("[data-action=dash] kbd")).to_have_text("LT")

    arena.page.evaluate(f"() => {{ {TRIGGERS_AT_REST} }}")
    arena.page.mouse.move(700, 200, steps=2)
    arena.page.evaluate("dispatchEvent(new Event('gamepaddisconnected'))")
    view = arena.wait_ticks(3)
    assert view["cursor"]["x"] > view["player"]["x"]
    assert view["phase"] == "playing"
