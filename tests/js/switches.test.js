import assert from "node:assert/strict";
import { test } from "node:test";

import { Switches } from "../../static/js/input/switches.js";

const tap = (switches, action) => {
  switches.press("key", action);
  switches.release("key");
};
const reads = (switches, action, count) =>
  Array.from({ length: count }, () => switches.read().has(action));

test("a tap between two ticks counts for one tick", () => {
  const switches = new Switches();
  tap(switches, "fire");
  assert.deepEqual(reads(switches, "fire", 2), [true, false]);
});

test("a second press is parted from the first by a tick of release", () => {
  const switches = new Switches();
  tap(switches, "heal");
  switches.read();
  tap(switches, "heal");
  assert.deepEqual(reads(switches, "heal", 3), [false, true, false]);
});

test("a key that repeats stays down", () => {
  const switches = new Switches();
  switches.press("KeyR", "reload");
  switches.read();
  switches.press("KeyR", "reload");
  assert.equal(switches.changed, false);
  assert.deepEqual(reads(switches, "reload", 2), [true, true]);
});

test("an action stays down until the last of its keys is released", () => {
  const switches = new Switches();
  switches.press("KeyD", "right");
  switches.press("ArrowRight", "right");
  switches.read();
  switches.release("KeyD");
  assert.ok(switches.read().has("right"));
  switches.release("ArrowRight");
  assert.ok(switches.changed);
  assert.ok(!switches.read().has("right"));
});
