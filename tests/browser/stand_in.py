"""The real play page before a stand-in for the server, which reaches any state at once."""

from pathlib import Path

from tests.browser.modules import unbundle
from tests.browser.playing import NO_PAINT
from tests.game.runs import Session

PHONES = [
    (844, 390),
    (844, 340),
    (800, 280),
    (740, 360),
    (568, 320),
    (390, 664),
    (375, 553),
    (360, 640),
    (320, 568),
]
WINDOWS = [(1280, 720), (960, 540), (740, 450), (640, 400), (480, 640)]
TOUCH = {"has_touch": True, "is_mobile": True}

LINE = (
    "You hid behind the west furnace on Tuesday, too. "
    "I waited at the control desk, and you came round the same corner."
)
REVEAL = {
    "reveal": {
        "weapon": "railgun",
        "picked": "shotgun",
        "side": "left",
        "expected": "shotgun",
        "called": True,
        "edge": "enemy",
        "theories": [
            "After a death you go back to the shotgun.",
            "You open by the left lane after a level that you won there: 14 times in 17.",
        ],
    },
    "tally": {"right": 17, "total": 31},
    "speech": LINE,
    "countdown": 4,
}


def open_page(new_page, site, player, run, script=NO_PAINT, **options):
    """The page, with the real state and first frame of a level of that run."""
    session = Session(player, run).begin()
    *_, state, frame = session.match.drain()
    page = new_page(site, player, **{"device_scale_factor": 0.25} | options)
    page.add_init_script(script)
    unbundle(page)
    stand_in = Path(__file__).with_suffix(".js")
    page.route("**/js/net/connection.js", lambda route: route.fulfill(path=stand_in))
    page.goto(run.play_url)
    page.wait_for_function("() => window.server", polling=50)
    page.evaluate("() => document.fonts.ready.then(server.settle)")
    return page, state | {"phase": "playing"}, frame


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("() => server.settle().then(server.settle)")
