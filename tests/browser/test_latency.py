"""Play with 150 ms of round trip and 30 ms of jitter added.

The delays are kept on a clock that waits for a loaded machine. With REAL_LATENCY=1 they are real
ones, made by a TCP relay, which is for a quiet machine; `pytest -s` prints the figures.
"""

import os
from pathlib import Path

import pytest

from arena.rules import RUN_SPEED
from tests.browser.link import Link

ROUND_TRIP_MS, JITTER_MS = 150, 30

NEXT_FRAME = """async () => {
    const frame = () => new Promise(requestAnimationFrame).then(window.memorium.view);
    const before = await frame();
    dispatchEvent(new KeyboardEvent("keydown", {code: "KeyD"}));
    dispatchEvent(new MouseEvent("mousedown"));
    const after = await frame();
    return {moved: after.player.x - before.player.x, events: after.events.map(({kind}) => kind)};
}"""

# Down into the south wall and along it, dashing whenever the dash is ready.
WALL_RUN = """async ([key, ticks]) => {
    const frame = () => new Promise(requestAnimationFrame).then(window.memorium.view);
    const press = (type) => {
        for (const code of ["KeyS", key, "Space"]) dispatchEvent(new KeyboardEvent(type, {code}));
    };
    const first = await frame();
    const run = {backwards: 0, dashes: 0, lead: 0};
    let last = first;
    press("keydown");
    while (last.tick < first.tick + ticks + 15) {
        if (last.tick > first.tick + ticks) press("keyup");
        const view = await frame();
        const step = (view.player.x - last.player.x) * (key === "KeyD" ? 1 : -1);
        run.backwards = Math.max(run.backwards, -step);
        run.dashes += view.events.filter((e) => e.kind === "dash" && e.who === "player").length;
        run.lead = Math.max(run.lead, view.network.lead);
        last = view;
    }
    const [before, after] = [first, last].map((view) => view.network.corrections);
    return {
        ...run,
        frames: after.frames - before.frames,
        corrected: after.distance - before.distance,
    };
}"""

# The railgun's beam arrives at once, so it hits if and only if it is judged as it was aimed.
AIMED_SHOT = """async () => {
    const frame = () => new Promise(requestAnimationFrame).then(window.memorium.view);
    const shot = {hit: false, rewind: 0};
    let firedAt = Infinity;
    let view = await frame();
    dispatchEvent(new MouseEvent("mousedown"));
    while (view.tick < firedAt + 20) {
        const {x: clientX, y: clientY} = view.enemy.screen;
        dispatchEvent(new PointerEvent("pointermove", {pointerType: "mouse", clientX, clientY}));
        const aimedAt = view;
        view = await frame();
        if (view.events.some(({kind}) => kind === "shot")) {
            dispatchEvent(new MouseEvent("mouseup"));
            firedAt = view.tick;
            shot.rewind = view.network.rewind + Math.round(view.tick) - Math.round(aimedAt.tick);
        }
        shot.hit ||= view.events.some(({kind, who}) => kind === "hit" && who === "enemy");
    }
    return shot;
}"""


@pytest.fixture
def lagging(practice, practice_server, settings):
    window = {"width": 480, "height": 320}
    if not os.environ.get("REAL_LATENCY"):
        script = Path(__file__).with_name("latency.js").read_text(encoding="utf-8")
        script += f"addLatency({ROUND_TRIP_MS}, {JITTER_MS}, {settings.STATIC_URL!r})"
        yield practice(script=script, viewport=window)
        return
    with Link(
        practice_server.url, round_trip=ROUND_TRIP_MS / 1000, jitter=JITTER_MS / 1000
    ) as link:
        arena = practice(link, viewport=window)
        yield arena
        arena.page.close()


def test_movement_and_the_muzzle_flash_show_on_the_next_frame(lagging):
    lagging.start()
    answer = lagging.page.evaluate(NEXT_FRAME)
    print(answer)
    assert answer["moved"] > 0
    assert "shot" in answer["events"]


def test_running_along_a_wall_and_dashing_never_snap_back(lagging):
    lagging.start()
    for key in ("KeyD", "KeyA"):
        run = lagging.page.evaluate(WALL_RUN, [key, 75])
        print(run)
        assert run["dashes"] > 0
        assert run["lead"] >= 4, "The latency is missing."
        assert run["corrected"] == 0
        assert run["backwards"] < RUN_SPEED / 10


def test_a_shot_at_the_enemy_as_it_is_drawn_hits_it(lagging):
    lagging.start("railgun")
    lagging.wait("v.enemy && v.tick > 15")
    shots = [lagging.page.evaluate(AIMED_SHOT) for _ in range(4)]
    print(shots)
    assert all(shot["hit"] for shot in shots)
