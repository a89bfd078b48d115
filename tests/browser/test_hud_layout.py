"""Nothing in the HUD lies on anything else or on the player, in any state and at any size."""

import pytest

from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.reads import READS
from arena.rules import WORLD_HEIGHT, WORLD_WIDTH
from arena.terms import CON_NAMES
from arena.world.command import AIM_STEPS
from game.lifecycle import start_run
from tests.browser.stand_in import LINE, PHONES, REVEAL, TOUCH, WINDOWS, open_page, resize

FAULTS = """(scenes) => Object.entries(scenes).flatMap(([scene, messages]) => {
    server.level(...messages);
    const parts = [...document.querySelectorAll("#hud :is([data-covers], .stick)")]
        .filter((part) => part.checkVisibility())
        .map((part) => ({
            name: part.dataset.action || part.id || part.className,
            box: part.getBoundingClientRect(),
            cell: (part.closest(".notices, .voice") ?? document.body).getBoundingClientRect(),
            spills: part.scrollWidth > part.clientWidth + 2,
        }));
    const { x, y } = window.memorium.view().player.screen;
    const player = new DOMRect(x - 20, y - 20, 40, 40);
    parts.push({ name: "the player", box: player, cell: document.body.getBoundingClientRect() });
    const shared = (a, b) =>
        Math.max(Math.min(a.right, b.right) - Math.max(a.left, b.left) - 0.5, 0) *
        Math.max(Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) - 0.5, 0);
    return parts.flatMap(({ name, box, cell, spills }, at) => [
        ...(spills || shared(box, cell) < shared(box, box) - 1 ? [`${name} is cut off`] : []),
        ...parts.slice(at + 1)
            .filter((other) => shared(box, other.box))
            .map((other) => `${name} lies on ${other.name}`),
    ]).map((fault) => `${innerWidth}x${innerHeight}, ${scene}: ${fault}`);
})"""

SCREEN_FAULTS = """([before, states]) => Object.entries(states).flatMap(([id, state]) => {
    server.state({ ...before, attempt: Math.random() });
    server.state({ ...state, attempt: Math.random() });
    const screen = document.getElementById(id);
    const vital = screen.querySelector(".weapons, .showdown, [data-accept]");
    const { top, bottom } = vital.getBoundingClientRect();
    const fits = !screen.hidden && top >= 0 && bottom <= innerHeight;
    return fits && screen.scrollWidth <= innerWidth ? [] : [`${innerWidth}x${innerHeight}: ${id}`];
})"""

EVIDENCE = "Camped at the west coal bunker, when hurt, in 14 of 17 fights there (runs 12 to 19)."
SHADOW = {"kind": "shadow", "wins": 2, "won": 1, "lives": 2, "opponent": "W" * 20 + "'s shadow"}


def scenes(state, frame):
    """The longest words of each kind, with the enemy speaking, and the player in each corner."""
    arena = MAPS[state["map"]]
    state = state | {"evidence": dict.fromkeys(READS, EVIDENCE), "speech": LINE}

    def at(point, aim=0):
        return frame | {"me": frame["me"] | {"x": point[0], "y": point[1], "aim": aim}}

    def event(kind, note=""):
        return {"events": [{"kind": kind, "who": "player", "x": 0, "y": 0, "note": note}]}

    crate = at(arena.crate)
    made = {"a shadow": [state | {"contest": SHADOW, "lives": 1}, crate]}
    for number in LEVELS:
        level = state | {"level": number}
        made[f"resuming level {number}"] = [level | {"phase": "countdown"}, crate]
        made[f"level {number}"] = [level, crate | {"kit": frame["kit"] | {"carrying": True}}]
    for side, point in arena.terminals.items():
        made[f"the {side} terminal"] = [state, at(point), event("core")]
    for kind, spec in READS.items():
        coaching = {"read": kind, "title": spec.title, "tell": spec.tell, "answer": spec.answer}
        drill = state | {"coaching": coaching}
        made[f"read {kind}"] = [state, crate, event("read", kind)]
        made[f"the tell of {kind}"] = [drill, crate, event("read", kind)]
    wordiest = max(READS, key=lambda kind: len(READS[kind].title))
    made["a misread"] = [state, crate, event("misread", wordiest)]
    wordiest = max(CON_NAMES, key=lambda con: len(CON_NAMES[con]))
    made["a con seen through"] = [state, crate, event("seen_through", wordiest)]
    corners = [(x, y) for x in (75, WORLD_WIDTH - 75) for y in (75, WORLD_HEIGHT - 75)]
    poses = [(corner, 0) for corner in corners]
    poses += [(arena.crate, aim) for aim in range(0, AIM_STEPS, AIM_STEPS // 4)]
    for point, aim in poses:
        made[f"at {point} aiming {aim}"] = [state, at(point, aim), event("read", "lane")]
    return made


def screens(state):
    news = [
        f"{count}: it guessed your opening lane wrong, and is thinking again." for count in "12345"
    ]
    last = {"level": 1, "outcome": "died", "killed_by": "railgun"}
    return {
        "pick": state | REVEAL | {"phase": "pick", "last": last, "changed": news},
        "reveal": state | REVEAL | {"phase": "countdown"},
        "paused": state | REVEAL | {"phase": "paused", "paused_by": "silence"},
    }


@pytest.mark.parametrize(
    ("device", "sizes"), [(TOUCH, PHONES), ({}, WINDOWS)], ids=["touch", "keyboard"]
)
def test_nothing_overlaps_or_is_cut_off(new_page, site, player, device, sizes):
    run = start_run(player, "foundry", seed=1)
    page, state, frame = open_page(new_page, site, player, run, reduced_motion="reduce", **device)
    page.get_by_label("Show ping and frame rate").evaluate("(it) => it.click()")
    page.evaluate("(made) => { window.scenes = made }", scenes(state, frame))
    page.evaluate("(messages) => server.level(...messages)", [state, frame])
    faults = []
    for size in sizes:
        resize(page, *size)
        faults += page.evaluate(f"() => ({FAULTS})(window.scenes)")
        faults += page.evaluate(SCREEN_FAULTS, [state | {"phase": "pick"}, screens(state)])
    assert not faults, "\n".join(faults)
