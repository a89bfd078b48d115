import assert from "node:assert/strict";
import { test } from "node:test";

import { StickAim } from "../../static/js/input/stick-aim.js";
import { actionFor, DEFAULT_BINDINGS, rebind } from "../../static/js/settings/bindings.js";

test("taking another action's key swaps the two", () => {
  const bindings = rebind(DEFAULT_BINDINGS, "dash", 0, "KeyR");
  assert.equal(actionFor(bindings, "KeyR"), "dash");
  assert.equal(actionFor(bindings, "Space"), "reload");
});

test("clearing a key changes no other action", () => {
  const bindings = rebind(DEFAULT_BINDINGS, "up", 1, "");
  assert.deepEqual(bindings, { ...DEFAULT_BINDINGS, up: ["KeyW", ""] });
  assert.equal(actionFor(bindings, ""), undefined);
});

test("a stick's aim is drawn toward an enemy near its line, and to no other", () => {
  const sticks = { aim: { x: 1, y: 0 }, move: { x: 0, y: 0 } };
  const targetWith = (enemy) => new StickAim(480).target(sticks, { x: 0, y: 0 }, enemy, 0);
  assert.ok(Math.abs(targetWith({ x: 300, y: 24 }).y - 24) < 5);
  assert.equal(targetWith({ x: 300, y: 150 }).y, 0);
});
