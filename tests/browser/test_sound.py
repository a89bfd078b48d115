"""The game's sound, listened to at the point where it leaves for the speakers."""

from math import log10
from typing import get_args

import pytest

from arena.client_data import client_data
from arena.rules import STEP_EARSHOT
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
        sound.play({ me, events, devices: [] });
        return started - before;
    };
    window.soundsInPlay = (events) => soundsFrom([]) + soundsFrom(events);

    // Plays into a recording instead. `frameAt` is given the time and the Sound.
    window.record = async (seconds, frameAt, band) => {
        const offline = new OfflineAudioContext(2, seconds * 22050, 22050);
        const fix = (key, value) => Object.defineProperty(offline, key, { value, writable: true });
        fix("state", "running");
        fix("currentTime", 0);
        // Three filters fall off by 18 dB an octave, which is less steeply than masking does.
        for (let filters = band ? 3 : 0; filters; filters--) {
            const filter = new BiquadFilterNode(offline, { type: "bandpass", ...band });
            filter.connect(offline.destination);
            fix("destination", filter);
        }
        const listener = new Sound(arena);
        await listener.ready;
        const live = AudioContext;
        window.AudioContext = function () { return offline; };
        dispatchEvent(new Event("keydown"));
        window.AudioContext = live;
        for (; offline.currentTime < seconds; offline.currentTime += 0.05) {
            const frame = frameAt(offline.currentTime, listener);
            listener.play({ me, events: [], devices: [], ...frame });
        }
        const heard = await offline.startRendering();
        return [0, 1].map((ear) => heard.getChannelData(ear));
    };
    // Not at once, since a new limiter turns its first moments down.
    const once = (event) => (time) => ({
        events: Math.round(time * 20) === 6 ? [{ who: "enemy", ...me, ...event }] : [],
    });
    const loudness = (samples) => Math.sqrt(samples.reduce((sum, each) => sum + each * each, 0));
    // Each ear's loudness.
    window.listen = async (event) => (await record(1, once(event))).map(loudness);
    window.listenTo = async (frame) => (await record(1, () => frame)).map(loudness);
    // The loudness of each twentieth of a second, in the left ear.
    window.levels = async ({ seconds, event, piece, alert, until = seconds, band }) => {
        const [left] = await record(seconds, (time, listener) => {
            listener.accompany(piece && time < until ? piece : null);
            return { alert, ...(event && once(event)(time)) };
        }, band);
        const part = (at) => left.subarray(at * 1102, (at + 1) * 1102);
        return Array.from({ length: seconds * 20 }, (_, at) => loudness(part(at)));
    };
    window.set = (await load("settings/store.js")).set;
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
    lit = {"id": 1, "kind": "barrel", "who": "enemy", "x": 900, "y": 600}
    assert sum(rig.evaluate("listenTo", {"devices": [lit]})) > 0.05
    rig.evaluate("set('volume', 0)")
    assert rig.evaluate("listen", {"kind": "blast"}) == [0, 0]


def test_the_loudest_music_lets_the_furthest_footstep_through_and_stops_when_told(rig):
    def levels(**scene):
        return rig.evaluate("levels", scene)

    rig.evaluate("set('music', 1)")
    band = {"frequency": 1100, "Q": 1}
    step = max(levels(seconds=1, event={"kind": "step", "y": 600 + STEP_EARSHOT}, band=band))
    for piece in ("hunt", "showdown"):
        for alert in ("unaware", "searching"):
            music = max(levels(seconds=4, piece=piece, alert=alert, band=band))
            assert 20 * log10(step / music) > 3, (piece, alert)

    paused = levels(seconds=2, piece="hunt", alert="locked", until=1)
    assert max(paused[:20]) > 100 * max(paused[28:])
    rig.evaluate("set('music', 0)")
    assert not any(levels(seconds=1, piece="hunt", alert="locked"))
    assert any(levels(seconds=1, piece="hunt", alert="locked", event={"kind": "step"}))


def test_sound_starts_with_no_input_event_and_plays_on_a_silenced_iphone_unless_muted(page):
    page.goto("/scores/")
    page.evaluate("navigator.audioSession = { type: 'auto' }")
    page.evaluate(RIG, client_data())
    page.evaluate("sound.cue('pick')")  # All that a gamepad's press leads to.
    assert page.evaluate("[Boolean(window.audio), navigator.audioSession.type]") == [
        True,
        "playback",
    ]
    page.evaluate("set('volume', 0)")
    assert page.evaluate("navigator.audioSession.type") == "ambient"
