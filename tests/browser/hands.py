"""Thumbs on a touch screen and an emulated gamepad, with the interface of `KeyboardAndMouse`."""

import math

PLUG_IN = """() => {
    const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
    window.pad = {connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons};
    navigator.getGamepads = () => [null, window.pad];
}"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
BUTTONS = {"A": 0, "B": 1, "X": 2, "LT": 6, "RT": 7, "Start": 9, "down": 13, "right": 15}
FULL_DRAG = 50


def toward(origin, target):
    angle = math.atan2(target["y"] - origin["y"], target["x"] - origin["x"])
    return math.cos(angle), math.sin(angle)


class Gamepad:
    """Make it before the first page loads."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(f"({PLUG_IN})()")

    def hold(self, button, down=True):
        self.page.evaluate(
            "([at, down]) => { pad.buttons[at].pressed = down }", [BUTTONS[button], down]
        )

    def press(self, button):
        for down in (True, False):
            self.hold(button, down)
            self.page.evaluate(TWO_FRAMES)

    def walk(self, x, y):
        self.page.evaluate("(tilt) => { pad.axes.splice(0, 2, ...tilt) }", [x, y])

    def aim(self, origin, target, *, fire):
        self.page.evaluate(
            "(tilt) => { pad.axes.splice(2, 2, ...tilt) }", list(toward(origin, target))
        )
        self.hold("RT", fire)

    def accept(self):
        self.press("A")

    def let_go(self):
        self.page.evaluate("pad.axes.fill(0)")
        self.hold("RT", False)


class Thumbs:
    """Real touch input, through the browser's debugging protocol."""

    def __init__(self, page):
        self.page = page
        self._session = page.context.new_cdp_session(page)
        self._fingers = {}

    def walk(self, x, y):
        self._drag(0, 0.2, x, y)

    def aim(self, origin, target, *, fire):
        reach = 1 if fire else 0.4
        self._drag(1, 0.8, *(reach * part for part in toward(origin, target)))

    def tap(self, selector):
        """With a third finger, while the thumbs stay down."""
        box = self.page.locator(selector).bounding_box()
        self._touch("touchStart", 2, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self._send("touchEnd", [self._fingers.pop(2)])

    def accept(self):
        self.page.locator(".screen:visible [data-accept]").tap()

    def let_go(self):
        if self._fingers:
            self._fingers.clear()
            self._send("touchEnd", [])

    def _drag(self, finger, across, x, y):
        size = self.page.viewport_size
        home_x, home_y = size["width"] * across, size["height"] * 0.4
        if finger not in self._fingers:
            self._touch("touchStart", finger, home_x, home_y)
        self._touch("touchMove", finger, home_x + x * FULL_DRAG, home_y + y * FULL_DRAG)

    def _touch(self, kind, finger, x, y):
        self._fingers[finger] = {"id": finger, "x": x, "y": y}
        self._send(kind, list(self._fingers.values()))

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
