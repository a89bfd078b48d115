"""Drawing with WebGL, and losing it. Chromium's software WebGL is passed off as a real one."""

import io

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from game.lifecycle import start_run
from tests.browser.stand_in import open_page

AS_IF_ON_A_GPU = """
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    };
    const { getParameter } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getParameter = function (name) {
        const answer = getParameter.call(this, name);
        return /swiftshader/i.test(answer) ? "A graphics card" : answer;
    };
"""
LOSE = """() => {
    const gl = document.querySelector("#stage canvas").getContext("webgl");
    (window.loss = gl.getExtension("WEBGL_lose_context")).loseContext();
}"""
IS_2D = "() => document.querySelector('#stage canvas:only-child')?.getContext('2d')"


def test_losing_webgl_pauses_and_says_why_and_play_goes_on_with_it_or_without(
    new_page, site, player
):
    run = start_run(player, "foundry", seed=1)
    page, state, frame = open_page(new_page, site, player, run, script=AS_IF_ON_A_GPU)
    page.clock.install()
    page.clock.pause_at("2100-01-01")

    def play():
        """The picture's mean colour."""
        page.evaluate("server.state", state | {"phase": "paused", "paused_by": "player"})
        page.get_by_role("button", name="Resume").press("Enter")
        page.evaluate("(messages) => server.level(...messages)", [state, frame])
        page.clock.run_for(40)
        return ImageStat.Stat(Image.open(io.BytesIO(page.screenshot())).convert("RGB")).mean

    healthy = play()
    page.evaluate(LOSE)
    expect(page.locator("#paused")).to_contain_text("took away the game's graphics")
    assert page.evaluate("server.sent.at(-1)") == {"type": "pause"}
    page.evaluate("server.state", state | {"phase": "paused", "paused_by": "player"})
    expect(page.locator("#paused")).to_contain_text("took away the game's graphics")

    lost = page.query_selector("#stage canvas")
    page.evaluate("loss.restoreContext()")
    page.wait_for_function("(canvas) => !canvas.isConnected", arg=lost, polling=50)
    page.clock.run_for(5000)
    assert not page.evaluate(IS_2D)
    assert play() == pytest.approx(healthy, abs=2)

    page.evaluate(LOSE)
    expect(page.locator("#paused")).to_be_visible()
    page.clock.run_for(5000)
    page.wait_for_function(IS_2D, polling=50)
    assert play() == pytest.approx(healthy, abs=4)
