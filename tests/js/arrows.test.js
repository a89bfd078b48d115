import assert from "node:assert/strict";
import { test } from "node:test";

import { arrowTo } from "../../static/js/render/overlay/arrows.js";
import { holds } from "../../static/js/render/overlay/hud-boxes.js";

const view = { left: 0, top: 0, right: 740, bottom: 360 };
const player = { x: 370, y: 180 };
const button = { left: 660, top: 150, right: 720, bottom: 210 };
const hintJustAbove = { left: 200, top: 20, right: 540, bottom: 155 };

test("an arrow goes to the edge of the view, unless a button lies in its way", () => {
  assert.equal(Math.round(arrowTo(player, { x: -500, y: 180 }, view, [button]).x), 28);
  assert.equal(Math.round(arrowTo(player, { x: 1500, y: 180 }, view, [button]).x), 660 - 28);
});

test("whichever way it points, an arrow is in view, uncovered and clear of the player", () => {
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 90) {
    const target = { x: 370 + 900 * Math.cos(angle), y: 180 + 900 * Math.sin(angle) };
    const arrow = arrowTo(player, target, view, [button, hintJustAbove]);
    assert.ok(holds(view, arrow) && !holds(button, arrow, 14) && !holds(hintJustAbove, arrow, 14));
    assert.ok(Math.hypot(arrow.x - player.x, arrow.y - player.y) > 39);
    assert.equal(arrow.angle, Math.atan2(target.y - arrow.y, target.x - arrow.x));
  }
});
