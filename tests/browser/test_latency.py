"""Play with 150 ms of round trip and 30 ms of jitter added. `pytest -s` prints the figures.

A loaded machine adds delays of its own. A stretch of play in which the connection was worse than
the server allows for says nothing about this one, so it is played again.
"""

import pytest

from arena.rules import MAX_REWIND, RUN_SPEED
from game.live.match import SLACK
from tests.browser.link import Link

TRIES = 12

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
    const run = {backwards: 0, dashes: 0, stall: 0};
    let [last, lastAt] = [first, performance.now()];
    press("keydown");
    while (last.tick < first.tick + ticks + 15) {
        if (last.tick > first.tick + ticks) press("keyup");
        const view = await frame();
        const step = (view.player.x - last.player.x) * (key === "KeyD" ? 1 : -1);
        run.backwards = Math.max(run.backwards, -step);
        run.dashes += view.events.filter((e) => e.kind === "dash" && e.who === "player").length;
        const gap = (performance.now() - lastAt) * 0.03;
        run.stall = Math.max(run.stall, view.network.lead + gap);
        [last, lastAt] = [view, performance.now()];
    }
    const [before, after] = [first, last].map((view) => view.network.corrections);
    return {
        ...run,
        frames: after.frames - before.frames,
        corrected: after.distance - before.distance,
        roundTrip: last.network.roundTrip,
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
def lagging(practice, practice_server):
    with Link(practice_server.url, round_trip=0.150, jitter=0.030) as link:
        arena = practice(link, viewport={"width": 480, "height": 320})
        yield arena
        arena.page.close()


def fair_tries(play, is_fair, wanted):
    results = []
    for attempt in range(TRIES):
        if is_fair(result := play(attempt)):
            results.append(result)
        if len(results) == wanted:
            break
    assert results, "This machine is too loaded to hold the connection near 150 ms."
    return results


def test_movement_and_the_muzzle_flash_show_on_the_next_frame(lagging):
    lagging.start()
    answer = lagging.page.evaluate(NEXT_FRAME)
    assert answer["moved"] > 0
    assert "shot" in answer["events"]


def test_running_along_a_wall_and_dashing_never_snap_back(lagging):
    lagging.start()
    runs = fair_tries(
        lambda attempt: lagging.page.evaluate(WALL_RUN, [("KeyD", "KeyA")[attempt % 2], 75]),
        lambda run: run["stall"] < SLACK,
        wanted=2,
    )
    print(*runs, sep="\n")
    for run in runs:
        assert run["dashes"] > 0
        assert run["corrected"] == 0
        assert run["backwards"] < RUN_SPEED / 10


def test_a_shot_at_the_enemy_as_it_is_drawn_hits_it(lagging):
    lagging.start("railgun")
    lagging.wait("v.enemy")
    shots = fair_tries(
        lambda _: lagging.page.evaluate(AIMED_SHOT),
        lambda shot: shot["rewind"] <= MAX_REWIND,
        wanted=4,
    )
    print(*shots, sep="\n")
    assert all(shot["hit"] for shot in shots)
