"""Nothing in the HUD lies on anything else or on the player, in any state and at any size."""

import pytest

from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.perks import MOST_PERKS, PERKS
from arena.play.drills import DRILLS
from arena.reads import READS
from arena.rules import WORLD_HEIGHT, WORLD_WIDTH
from arena.terms import CON_NAMES
from arena.twists import TWISTS
from arena.world.command import AIM_STEPS
from game.lifecycle import start_run
from tests.browser.stand_in import LINE, PHONES, REVEAL, TOUCH, WINDOWS, open_page, resize

FAULTS = """async (scene, messages) => {
    const room = () => document.querySelector("[data-field]").offsetHeight;
    const before = room();
    server.level(...messages);
    // A drill's coaching takes room from the field, and the camera hears of it a frame later.
    if (room() !== before) await server.settle().then(() => server.draw(600));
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
}"""

IN_EVERY_SCENE = f"""async () => {{
    const faults = [];
    for (const scene of Object.entries(window.scenes)) faults.push(...await ({FAULTS})(...scene));
    return faults;
}}"""

SCREEN_FAULTS = """([before, states]) => Object.entries(states).flatMap(([id, state]) => {
    server.state({ ...before, attempt: Math.random() });
    server.state({ ...state, attempt: Math.random() });
    const screen = document.getElementById(id.split(" ")[0]);
    if (id === "pick after a perk") screen.querySelector("[data-perk]").click();
    const vital = screen.querySelector(".cards:not([hidden]), .hands, [data-accept]");
    const { top, bottom } = vital.getBoundingClientRect();
    const fits = !screen.hidden && top >= 0 && bottom <= innerHeight;
    const [leave, abandon] = [...screen.querySelectorAll(".leave > *")]
        .map((way) => way.getBoundingClientRect());
    const apart = !leave || (leave.height >= 44 && abandon.left - leave.right >= 44);
    const sound = fits && apart && screen.scrollWidth <= innerWidth;
    return sound ? [] : [`${innerWidth}x${innerHeight}: ${id}`];
})"""

EVIDENCE = "Camped at the west coal bunker, when hurt, in 14 of 17 fights there (runs 12 to 19)."
SHADOW = {"kind": "shadow", "wins": 2, "won": 1, "lives": 2, "opponent": "W" * 20 + "'s shadow"}
WORDIEST_PERKS = sorted(PERKS, key=lambda name: len(PERKS[name].text))[-MOST_PERKS:]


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
    held = sorted(PERKS, key=lambda name: len(PERKS[name].title))[-MOST_PERKS:]
    resting = crate | {"kit": frame["kit"] | {"perks": dict.fromkeys(held, 8)}}
    made["perks"] = [state | {"stage": 5, "perks": WORDIEST_PERKS}, resting]
    task = max((drill.task for drill in DRILLS.values()), key=len)
    for kind, spec in READS.items():
        coaching = {"read": kind, "title": spec.title, "tell": spec.tell, "answer": spec.answer}
        drill = state | {"coaching": coaching | {"task": task}, "speech": ""}
        made[f"the tell of {kind}"] = [drill, frame, event("read", kind)]
    made |= {f"read {kind}": [state, crate, event("read", kind)] for kind in READS}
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
    news = ["It now expects you on the left, and will wait there with a grenade."]
    pick = state | {"phase": "pick", "changed": news, "perks": WORDIEST_PERKS[:3]}
    pick |= {"twist": max(TWISTS, key=lambda name: len(TWISTS[name].text))}
    won = pick | {"last": {"level": 4, "outcome": "won", "killed_by": "railgun"}}
    offer = WORDIEST_PERKS[1:]
    won |= {"offer": offer, "answered": offer, "earned": offer[:1]}
    return {
        "pick": pick | {"last": {"level": 1, "outcome": "timeout", "killed_by": None}, "level": 4},
        "pick of a perk": won,
        "pick after a perk": won,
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
        faults += page.evaluate(IN_EVERY_SCENE)
        faults += page.evaluate(SCREEN_FAULTS, [state | {"phase": "pick"}, screens(state)])
    assert not faults, "\n".join(faults)
