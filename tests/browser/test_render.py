"""What the stage puts on screen, read back from its pixels."""

import math
from pathlib import Path
from typing import get_args

import pytest
from django.contrib.staticfiles import finders

from arena.client_data import client_data
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.perks import PERKS
from arena.plan import Setup
from arena.play.attempt import start_level
from arena.play.snapshot import snapshot
from arena.rules import BARREL_HP
from arena.world.views import EventKind

RIG = """async ([arena, map]) => {
    const script = document.querySelector("script[type=module][src*='/js/']").src;
    const root = script.slice(0, script.indexOf("/js/") + 4);
    window.settings = await import(root + "settings/store.js");
    await import(root + "settings/apply.js");
    const { createStage } = await import(root + "render/stage.js");
    const parent = document.body.appendChild(document.createElement("div"));
    Object.assign(parent.style, { position: "fixed", inset: 0 });
    const minimap = document.createElement("canvas");
    window.stage = await createStage({ parent, minimap, arena, map });
    const canvas = parent.querySelector("canvas");
    const context = canvas.getContext("2d");
    window.pixels = () => context.getImageData(0, 0, canvas.width, canvas.height).data;
    window.colourAt = (x, y) => {
        const at = stage.toScreen(x, y);
        return [...context.getImageData(at.x, at.y, 1, 1).data.slice(0, 3)];
    };
    window.show = (frame, level = 1, occasion = {}) => {
        stage.begin(level, occasion);
        stage.draw(frame, 0.1);
        stage.draw({ ...frame, events: [] }, 0);
    };
}"""

CHANGES_THE_PICTURE = """([frame, events]) => {
    settings.set("motion", "reduced");
    show(frame);
    const still = pixels();
    return events.map((event) => {
        show({ ...frame, events: [event] });
        return pixels().some((value, i) => value !== still[i]);
    });
}"""

PICTURES = """(scenes) => {
    settings.set("motion", "reduced");
    Math.random = () => 0.5;
    return scenes.map(([frame, occasion]) => {
        show(frame, 1, occasion);
        return new Int32Array(pixels().buffer).reduce((hash, n) => (hash * 31 + n) | 0, 0);
    });
}"""
CONTRAST = Path(__file__).with_name("contrast.js")
KIT = ["lane", "camp", "dodge", "footwork", "heal", "reload", "terminal", "exit", "chase"]
KIT += ["lesson:any", "perk:any"]
MARKS = ["rifle", "shotgun", "railgun", "grenade", "mine", "barrel", "misread", "terminals", "core"]


@pytest.fixture
def stage(site, new_page):
    def on_map(map_id="foundry"):
        page = new_page(site, viewport={"width": 720, "height": 450})
        page.goto("/scores/")  # Any page that stands still.
        page.evaluate(RIG, [client_data(), map_id])
        return page

    return on_map


def opening(map_id="foundry", level=1):
    return snapshot(start_level(Setup(map_id, level, seed=1, weapon="rifle")))


def facing(frame):
    """With the enemy in sight, just east of the player."""
    enemy = frame["me"] | {"x": frame["me"]["x"] + 120, "shield": 0, "weapon": "rifle"}
    return frame | {"enemy": enemy}


def alike(page, scenes):
    """The groups of named scenes, each a frame and an occasion, that give one picture."""
    pictures = dict(zip(scenes, page.evaluate(PICTURES, list(scenes.values())), strict=True))
    groups = [{name for name in scenes if pictures[name] == one} for one in {*pictures.values()}]
    return sorted((group for group in groups if len(group) > 1), key=min)


def test_each_map_has_a_colour_of_its_own_and_the_enemy_stands_out_from_all_of_it(stage):
    average = """(frame) => {
        show(frame);
        const sums = [0, 0, 0, 0];
        pixels().forEach((value, i) => (sums[i % 4] += value));
        return sums.slice(0, 3);
    }"""
    measure = """async ([frame, look, palette]) => {
        const { contrast } = await import("/contrast.js");
        settings.set("palette", palette);
        return contrast(frame, { look }, palette === "colour-blind");
    }"""
    strongest = {}
    for map_id in MAPS:
        page, frame = stage(map_id), opening(map_id)
        sums = page.evaluate(average, frame)
        strongest[map_id] = "rgb"[sums.index(max(sums))]
        page.route("**/contrast.js", lambda route: route.fulfill(path=CONTRAST))
        for palette, look in (
            ("standard", {"kit": [], "marks": []}),
            ("colour-blind", {"kit": KIT, "marks": MARKS}),
        ):
            worst = page.evaluate(measure, [facing(frame), look, palette])
            assert worst["colour"] > 30, (map_id, palette)
            assert worst["light"] > 1.7, (map_id, palette)
    assert strongest == {"foundry": "r", "reservoir": "g", "vault": "b"}


def test_fog_covers_what_a_wall_hides_and_what_is_too_far_to_see(stage):
    page, arena, frame = stage(), MAPS["foundry"], opening()
    x, y = arena.player_spawn
    blackout = min(LEVELS.values(), key=lambda level: level.sight)
    points = [(x + dx, y + dy) for dx in range(-375, 376, 50) for dy in range(-325, 0, 50)]
    floor = [point for point in points if arena.grid.nearest_floor(*point) == point]
    light = """([frame, level, points]) => {
        show(frame, level);
        const fogged = points.map((point) => Math.hypot(...colourAt(...point)));
        stage.layers.fog.lift();
        stage.engine.render(stage.camera);
        return points.map((point, i) => fogged[i] / Math.hypot(...colourAt(...point)));
    }"""

    def sight_lines(point):
        return {arena.grid.clear(x + dx, y, point[0] + dx, point[1]) for dx in (-20, 0, 20)}

    seen = [p for p in floor if sight_lines(p) == {True} and math.dist(p, (x, y)) < 340]
    hidden = [p for p in floor if sight_lines(p) == {False}]
    far = [p for p in seen if math.dist(p, (x, y)) > blackout.sight + 30]
    assert min(page.evaluate(light, [frame, 1, seen])) > 0.9
    assert max(page.evaluate(light, [frame, 1, hidden])) < 0.65
    assert max(page.evaluate(light, [frame, blackout.number, far])) < 0.4


def test_each_sound_of_an_unseen_enemy_has_a_visual_cue(stage):
    frame = opening()
    far = {"who": "enemy", "x": frame["me"]["x"] - 900, "y": 100, "heard": True}
    kinds = ["step", "dash", "shot", "charge", "reload", "heal", "cancel", "throw", "blast"]
    shown = stage().evaluate(CHANGES_THE_PICTURE, [frame, [{"kind": k, **far} for k in kinds]])
    assert dict(zip(kinds, shown, strict=True)) == dict.fromkeys(kinds, True)


def test_every_event_in_sight_is_drawn_unless_a_body_or_the_hud_shows_it(stage):
    frame = opening()
    x, y = frame["me"]["x"] + 90, frame["me"]["y"]
    shown_otherwise = {"charge", "reload", "heal", "cancel", "phase", "perk", "click"}
    kinds = sorted(set(get_args(EventKind)) - shown_otherwise)
    event = {"who": "enemy", "x": x, "y": y, "note": "rifle", "amount": 9, "to": (x + 200, y)}
    events = {kind: {"kind": kind, **event} for kind in kinds}
    events["a kill just out of sight"] = events["death"] | {"heard": True}
    shown = stage().evaluate(CHANGES_THE_PICTURE, [frame, list(events.values())])
    assert dict(zip(events, shown, strict=True)) == dict.fromkeys(events, True)


def test_shake_and_colours_follow_the_settings(stage):
    page, frame = stage(), opening()
    x, y = frame["me"]["x"], frame["me"]["y"]
    blast = {"kind": "blast", "who": "enemy", "x": x, "y": y}
    shakes = """([frame, blast, choices]) => {
        for (const [name, value] of Object.entries(choices)) settings.set(name, value);
        show(frame);
        const steady = JSON.stringify(stage.toWorld(0, 0));
        stage.draw({ ...frame, events: [blast] }, 0.01);
        stage.draw(frame, 0.01);
        return JSON.stringify(stage.toWorld(0, 0)) !== steady;
    }"""
    assert page.evaluate(shakes, [frame, blast, {"shake": 1, "motion": "full"}])
    assert not page.evaluate(shakes, [frame, blast, {"shake": 1, "motion": "reduced"}])
    assert not page.evaluate(shakes, [frame, blast, {"shake": 0, "motion": "full"}])

    laser = """([frame, palette]) => {
        settings.set("palette", palette);
        show(frame);
        return colourAt(frame.laser[2], frame.laser[3]);
    }"""
    aimed = {**frame, "laser": (x + 60, y, x + 160, y)}
    *_, standard_blue = page.evaluate(laser, [aimed, "standard"])
    *_, colour_blind_blue = page.evaluate(laser, [aimed, "colour-blind"])
    assert colour_blind_blue > standard_blue + 30


def test_an_enemy_lost_for_a_tick_stays_drawn_and_a_shadow_has_a_look_of_its_own(stage):
    page, frame = stage(), opening()
    x = frame["me"]["x"] + 120
    enemy = frame["me"] | {"x": x, "shield": 0, "weapon": "rifle"}
    colours = """([frame, enemy]) => {
        const drawn = (next, seconds) => {
            stage.draw(next, seconds);
            return colourAt(enemy.x + 14, enemy.y);
        };
        show({ ...frame, enemy });
        const seen = [drawn({ ...frame, enemy }, 0), drawn(frame, 0.033), drawn(frame, 0.2)];
        stage.shadow = "Kestrel's shadow";
        return [...seen, drawn({ ...frame, enemy }, 0)];
    }"""
    seen, lost_for_a_tick, gone, shadow = page.evaluate(colours, [frame, enemy])
    assert math.dist(seen, lost_for_a_tick) < 10
    assert math.dist(seen, gone) > 20
    assert math.dist(seen, shadow) > 20


def test_each_perk_prop_and_piece_of_the_look_has_a_picture_of_its_own(stage):
    frame = facing(opening())
    x, y = frame["me"]["x"], frame["me"]["y"]
    here = {"who": "player", "x": x, "y": y, "to": (x - 120, y)}
    unknown = {
        "events": [here | {"kind": "sneeze"}, here | {"kind": "perk", "note": "sneeze"}],
        "devices": [here | {"id": 1, "kind": "kite", "timer": 5}],
        "kit": frame["kit"] | {"perks": {"sneeze": 0}},
    }
    scenes = {
        "plain": (frame, {}),
        "unknown": (frame | unknown, {"twist": "fog", "look": {"kit": ["hat"], "marks": ["ink"]}}),
        "blind": (frame | {"kit": frame["kit"] | {"blind": True}}, {}),
    }
    for name in PERKS:
        assert finders.find(f"img/perks/{name}.svg")
        scenes[f"{name} works"] = frame | {"events": [here | {"kind": "perk", "note": name}]}, {}
    for name in ("statue", "possum"):
        kit = frame["kit"] | {"perks": {name: 0}, "veiled": True}
        scenes[f"hidden by {name}"] = frame | {"kit": kit}, {}
    for part, names in (("kit", KIT), ("marks", MARKS)):
        scenes |= {
            name: (frame, {"look": {"kit": [], "marks": [], part: [name]}}) for name in names
        }

    props = MAPS["foundry"].props
    near = frame | {"me": frame["me"] | {"x": 850, "y": 675}, "enemy": None}
    scenes["no props"] = near, {}
    for barrel, bell in ((BARREL_HP, 0), (1, 0), (0, 0), (0, 1)):
        goal = frame["goal"] | {"props": [barrel if p.kind == "barrel" else bell for p in props]}
        scenes[f"barrels {barrel}, bells {bell}"] = near | {"goal": goal}, {}
    lit = {"id": 1, "kind": "barrel", "who": "enemy", "x": 775, "y": 475, "timer": 5}
    scenes["lit"] = near | {"goal": goal, "devices": [lit]}, {}
    assert alike(stage(), scenes) == [{"plain", "unknown"}]


def test_figures_twists_points_lettering_and_the_showdown_show_only_what_is_so(stage):
    page, empty = stage(), opening()
    frame = facing(empty)
    x, y, aim = (frame["enemy"][part] for part in ("x", "y", "aim"))
    figure = {"id": 1, "kind": "decoy", "x": x, "y": y, "aim": aim, "timer": 50}

    def after(kind):
        return frame | {"events": [{"kind": kind, "who": "player", "x": x - 200, "y": y}]}

    def phase(number, **changes):
        return frame | {"goal": frame["goal"] | {"phase": number}} | changes

    risen = {"events": [{"kind": "phase", "who": "enemy", "x": x, "y": y, "amount": 3}]}
    scenes = {
        "body": (frame, {}),
        "its figure": (empty | {"devices": [figure | {"who": "enemy"}]}, {}),
        "own figure": (empty | {"devices": [figure | {"who": "player"}]}, {}),
        "nobody": (empty, {}),
        "step": (after("step"), {}),
        "loud step": (after("step"), {"twist": "loud_floors"}),
        "soft step": (after("step"), {"twist": "soft_floors"}),
        "misread in a run": (after("misread"), {"kind": "run"}),
        "misread in a daily": (after("misread"), {"kind": "daily"}),
        "misread in a drill": (after("misread"), {"kind": "drill"}),
        "phase 3": (phase(3, **risen), {}),
        "showdown 2": (phase(2), {"showdown": True}),
        "showdown 3": (phase(3), {"showdown": True}),
        "entrance": (phase(3, **risen), {"showdown": True}),
    }
    assert alike(page, scenes) == [
        {"body", "its figure", "soft step", "phase 3", "showdown 2"},
        {"misread in a run", "misread in a daily"},
    ]
    hidden = "(twist) => (stage.begin(1, { twist }), stage.minimap.canvas.hidden)"
    assert [page.evaluate(hidden, twist) for twist in ("no_minimap", "")] == [True, False]
    lettered = """(frames) => frames.map((frame) => {
        const settled = () => {
            show(frame);
            for (const seconds of [0.25, 0]) stage.draw(frame, seconds);
            return pixels();
        };
        const [whole, names] = [settled(), stage.layers.placeNames.names.splice(0)];
        const bare = settled();
        stage.layers.placeNames.names.push(...names);
        return whole.some((value, i) => value !== bare[i]);
    })"""
    assert page.evaluate(lettered, [empty, frame]) == [True, False]
