"""Cameras, screens, frame rates and hidden tabs."""

import pytest
from playwright.sync_api import expect

from arena.rules import RUN_SPEED, TICK_RATE
from arena.world.command import AIM_STEPS

AT_RATE = """async ([rate, seconds]) => {
    while (window.memorium.view().network.lead > 3) await new Promise(requestAnimationFrame);
    // From here the page's frames and its clock are ours.
    let waiting = [];
    await new Promise((caught) => {
        window.requestAnimationFrame = (callback) => caught(waiting.push(callback));
    });
    let now = performance.now();
    performance.now = () => now;
    const frames = (count) => {
        for (let frame = 0; frame < count; frame++) {
            now += 1000 / rate;
            for (const callback of waiting.splice(0)) callback(now);
        }
        return window.memorium.view().player.x;
    };
    dispatchEvent(new KeyboardEvent("keydown", {code: "KeyD"}));
    const start = frames(rate / 6);
    return frames(rate * seconds) - start;
}"""


def wait_for_aim_at(arena, x, y):
    wanted = f"Math.atan2({y} - v.player.screen.y, {x} - v.player.screen.x)"
    aimed = f"v.player.aim * 2 * Math.PI / {AIM_STEPS}"
    arena.wait(f"Math.cos({wanted} - {aimed}) > Math.cos(0.01)")


def test_the_aim_stays_under_a_still_mouse_while_the_camera_scrolls(playing):
    playing.page.mouse.move(500, 100)
    before = playing.wait("v.cursor")
    playing.page.keyboard.down("KeyD")
    playing.wait(f"v.cursor.x > {before['cursor']['x'] + 120}")
    playing.page.keyboard.up("KeyD")
    wait_for_aim_at(playing, 500, 100)


@pytest.mark.parametrize("ratio", [2, 1.25])
def test_the_picture_is_sharp_and_the_aim_true_at_any_density_and_size(practice, ratio):
    arena = practice(device_scale_factor=ratio, viewport={"width": 640, "height": 360})
    arena.start()
    for width, height in ((640, 360), (480, 520)):
        arena.page.set_viewport_size({"width": width, "height": height})
        canvas = arena.page.locator("#stage canvas")
        expect(canvas).to_have_attribute("width", str(round(width * ratio)))
        expect(canvas).to_have_attribute("height", str(round(height * ratio)))
        assert canvas.bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
        arena.page.mouse.move(width - 40, 60)
        wait_for_aim_at(arena, width - 40, 60)


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_the_game_runs_at_one_speed_whatever_the_frame_rate(playing, rate):
    distance = playing.page.evaluate(AT_RATE, [rate, 0.5])
    assert distance == pytest.approx(0.5 * TICK_RATE * RUN_SPEED, abs=RUN_SPEED)


def test_a_tab_hidden_for_a_minute_comes_back_paused_with_nothing_to_catch_up_on(playing):
    page = playing.page
    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        dispatchEvent(new Event(hidden ? "blur" : "focus"));
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.mouse.down()
    page.evaluate(hide, True)
    paused = playing.wait("v.phase === 'paused' && !v.network.rewind && Number.isInteger(v.tick)")
    page.evaluate("""() => {
        const [now, nextFrame] = [performance.now.bind(performance), requestAnimationFrame];
        performance.now = () => now() + 60000;
        window.requestAnimationFrame = (callback) => nextFrame((time) => callback(time + 60000));
    }""")
    page.evaluate(hide, False)
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    assert playing.view()["tick"] == paused["tick"]

    playing.start()
    assert playing.wait_ticks(15)["player"]["ammo"] == paused["player"]["ammo"]
