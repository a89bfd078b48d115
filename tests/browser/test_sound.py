"""The game's sound, listened to at the point where it leaves for the speakers."""

from typing import get_args

import pytest

from arena.client_data import client_data
from arena.world.views import EventKind

RIG = """async (arena) => {
    const script = document.querySelector("script[type=module][src*='/js/']").src;
    const root = script.slice(0, script.indexOf("/js/") + 4);
    window.load = (path) => import(root + path);
    window.started = 0;
    for (const Source of [OscillatorNode, AudioBufferSourceNode]) {
        const start = Source.prototype.start;
        Source.prototype.start = function (...when) {
            window.started++;
            start.apply(this, when);
        };
    }
    window.AudioContext = class extends AudioContext {
        constructor(options) {
            super(options);
            window.audio = this;
        }
    };
    const { Sound } = await load("audio/sound.js");
    window.sound = new Sound(arena);
    await sound.ready;
    window.me = { x: 1000, y: 600 };
    window.shot = { kind: "shot", who: "enemy", note: "rifle", x: 900, y: 600 };
    window.soundsFrom = (events) => {
        const before = started;
        sound.play({ me, events });
        return started - before;
    };
    window.soundsInPlay = (events) => soundsFrom([]) + soundsFrom(events);

    // Plays one event into a recording instead, and gives each ear's loudness.
    window.listen = async (event) => {
        const offline = new OfflineAudioContext(2, 22050, 22050);
        Object.defineProperty(offline, "state", { value: "running" });
        const listener = new Sound(arena);
        await listener.ready;
        const live = AudioContext;
        window.AudioContext = function () { return offline; };
        dispatchEvent(new Event("keydown"));
        window.AudioContext = live;
        listener.play({ me, events: [{ who: "enemy", ...me, ...event }] });
        const heard = await offline.startRendering();
        return [0, 1].map((ear) => Math.hypot(...heard.getChannelData(ear)));
    };
}"""


@pytest.fixture
def rig(page):
    page.goto("/scores/")  # Any page that stands still.
    page.evaluate(RIG, client_data())
    page.keyboard.press("x")
    page.wait_for_function("() => audio.state === 'running'")
    return page


def test_sound_that_the_system_suspended_resumes_on_the_next_input(rig):
    rig.evaluate("audio.suspend()")
    assert rig.evaluate("audio.state") == "suspended"
    rig.keyboard.press("x")
    rig.wait_for_function("() => audio.state === 'running'")
    assert rig.evaluate("soundsInPlay([shot])") > 0


def test_nothing_is_saved_up_while_sound_is_suspended(rig):
    assert rig.evaluate("audio.suspend().then(() => soundsInPlay([shot]))") == 0


def test_a_tab_hidden_for_a_minute_comes_back_without_a_burst_of_sound(rig):
    while_hidden, on_return, afterwards = rig.evaluate("""() => {
        const hide = (value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
        };
        let now = performance.now();
        performance.now = () => now;
        hide(true);
        const whileHidden = soundsInPlay([shot]);
        now += 60000;
        hide(false);
        return [whileHidden, soundsFrom(Array(50).fill(shot)), soundsFrom([shot])];
    }""")
    assert (while_hidden, on_return) == (0, 0)
    assert afterwards > 0


def test_footsteps_can_be_tracked_by_ear(rig):
    def step(x, who="enemy"):
        return rig.evaluate("listen", {"kind": "step", "x": x, "who": who})

    left, right = step(850)
    assert left > 3 * right
    left, right = step(1150)
    assert right > 3 * left
    assert sum(step(1100)) > 1.2 * sum(step(1370)) > 2 * sum(step(1000, "player"))


def test_every_event_makes_a_sound_and_none_does_at_zero_volume(rig):
    # A beam is heard as the shot that makes it.
    for kind in set(get_args(EventKind)) - {"beam"}:
        assert sum(rig.evaluate("listen", {"kind": kind, "note": "rifle"})) > 0.05, kind
    rig.evaluate("load('settings/store.js').then((store) => store.set('volume', 0))")
    assert rig.evaluate("listen", {"kind": "blast"}) == [0, 0]
