import assert from "node:assert/strict";
import { test } from "node:test";

import { arrowTo } from "../../static/js/render/overlay/arrows.js";
import { holds } from "../../static/js/render/overlay/hud-boxes.js";

const view = { left: 0, top: 0, right: 740, bottom: 360 };
const button = { left: 660, top: 150, right: 720, bottom: 210 };

test("an arrow goes to the edge of the view, unless a button lies in its way", () => {
  assert.equal(Math.round(arrowTo({ x: -500, y: 180 }, view, [button]).x), 28);
  assert.equal(Math.round(arrowTo({ x: 1500, y: 180 }, view, [button]).x), button.left - 28);
});

test("an arrow is in view and uncovered whichever way it points", () => {
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 90) {
    const target = { x: 370 + 900 * Math.cos(angle), y: 180 + 900 * Math.sin(angle) };
    const arrow = arrowTo(target, view, [button]);
    assert.ok(holds(view, arrow) && !holds(button, arrow));
  }
});
