"""Playing the game in a real browser, through its pages and its controls."""

import json
import math
import secrets
from contextlib import suppress

from playwright.sync_api import TimeoutError as BrowserTimeout

from arena.maps import MAPS

PATIENCE = 60_000
"""Milliseconds: a loaded machine is slow, and no test here is about speed."""
TRIES = 6
FEW_PIXELS = {"viewport": {"width": 800, "height": 450}, "device_scale_factor": 0.5}
"""Options for a page: a browser without a GPU pays for every pixel."""
NO_PAINT = """for (const name of ["drawImage", "fill", "fillRect", "clearRect", "stroke"]) {
    CanvasRenderingContext2D.prototype[name] = () => {};
};"""
"""A script for a page whose pixels no one reads. Painting them is most of what it would cost."""


class Arena:
    """The play page. Conditions are JavaScript about `v`, which is `window.memorium.view()`."""

    def __init__(self, page):
        self.page = page

    def view(self):
        return self.page.evaluate("window.memorium.view()")

    def wait(self, condition, patience=PATIENCE):
        """Wait for a condition on some frame, and return that frame's view."""
        return self.page.wait_for_function(
            f"() => {{ const v = window.memorium?.view(); return v && ({condition}) && v; }}",
            timeout=patience,
        ).json_value()

    def wait_for_phase(self, *phases):
        return self.wait(f"{list(phases)}.includes(v.phase)")

    def wait_ticks(self, count):
        return self.wait(f"v.tick >= {self.view()['tick'] + count}")

    def wait_until_still(self):
        """Wait until the player has stood on one spot for a third of a second of play."""
        for _ in range(10):
            before = self.view()["player"]
            after = self.wait_ticks(10)["player"]
            if math.dist((before["x"], before["y"]), (after["x"], after["y"])) < 0.1:
                return after
        raise AssertionError("The player keeps moving.")

    def start(self, weapon=None):
        """Accept the picks or the pause screen, and sit out the countdown."""
        self.wait_for_phase("pick", "paused")
        # No perk is taken while the screen is still fading in.
        while self.page.locator(".offer").is_visible():
            self.page.keyboard.press("Enter", delay=100)
        if weapon:
            self.page.locator(f"[data-weapon={weapon}]").focus()
        # A browser starved for a second is paused by the server, and has to resume.
        for _ in range(TRIES):
            self.page.keyboard.press("Enter")
            with suppress(BrowserTimeout):
                return self.wait("v.phase === 'playing' && v.tick > 0", PATIENCE / TRIES)
        raise AssertionError(f"The level did not start: {self.view()}")

    def fight(self, hands=None, *, shoot=True):
        """Seek the enemy out and fight it until the attempt ends, however it ends."""
        hands = hands or KeyboardAndMouse(self.page)
        arena = MAPS[json.loads(self.page.locator("#play-config").text_content())["map"]]
        stops = [arena.enemy_spawn, *arena.terminals.values(), arena.player_spawn]
        while (view := self.wait("v.phase !== 'countdown'"))["phase"] not in ("pick", "over"):
            if view["phase"] != "playing":
                hands.let_go()
                if self.wait("v.phase !== 'offline'")["phase"] == "paused":
                    hands.accept()
                continue
            me, enemy = view["player"], view["enemy"]
            if abs(me["x"] - stops[0][0]) + abs(me["y"] - stops[0][1]) < 90:
                stops.append(stops.pop(0))
            hands.walk(*((0, 0) if enemy else arena.paths.heading(me["x"], me["y"], stops[0])))
            # Out of sight it fires ahead, and the noise brings the enemy.
            north = {"x": me["screen"]["x"], "y": me["screen"]["y"] - 60}
            hands.aim(me["screen"], enemy["screen"] if enemy else north, fire=shoot or not enemy)
            self.wait(f"v.phase !== 'playing' || v.tick >= {view['tick'] + 1}")
        hands.let_go()
        return view


class KeyboardAndMouse:
    def __init__(self, page):
        self.page = page
        self.keys = set()
        self.firing = False

    def walk(self, x, y):
        pushed = {"KeyD": x, "KeyA": -x, "KeyS": y, "KeyW": -y}
        wanted = {key for key, push in pushed.items() if push > 0.38}
        for key in self.keys - wanted:
            self.page.keyboard.up(key)
        for key in wanted - self.keys:
            self.page.keyboard.down(key)
        self.keys = wanted

    def aim(self, origin, target, *, fire):
        self.page.mouse.move(target["x"], target["y"])
        self._trigger(fire)

    def accept(self):
        self.page.keyboard.press("Enter")

    def let_go(self):
        self.walk(0, 0)
        self._trigger(False)

    def _trigger(self, fire):
        if fire != self.firing:
            (self.page.mouse.down if fire else self.page.mouse.up)()
        self.firing = fire


def sign_up(page, base_url, callsign=None):
    """Type a callsign on the start page, which leads to the briefing."""
    page.goto(base_url)
    page.locator("[name=callsign]").fill(callsign or f"Pilot{secrets.randbelow(10**9)}")
    page.keyboard.press("Enter")
    page.wait_for_url("**/briefing/", timeout=PATIENCE)


def enter_arena(page, base_url, callsign=None):
    """Sign up and start a run, stopping at the first weapon pick."""
    sign_up(page, base_url, callsign)
    page.get_by_role("button", name="Start run").click()
    arena = Arena(page)
    arena.wait_for_phase("pick")
    return arena


def play_a_level(page, base_url, callsign=None):
    """Play a new player's first attempt to its end, and return the transport that carried it."""
    page.set_viewport_size(FEW_PIXELS["viewport"])
    page.add_init_script(NO_PAINT)
    arena = enter_arena(page, base_url, callsign)
    before = arena.start()
    after = arena.fight()
    assert after["level"] > before["level"] or after["lives"] < before["lives"]
    assert after["player"]["y"] != before["player"]["y"]
    return after["transport"]
