import assert from "node:assert/strict";
import { test } from "node:test";

import { readPads } from "../../static/js/input/pads.js";

/** Plugs a gamepad in, and gives a function that reads it after a change. */
function plugIn({ name }, mapping, axes, pressed = false) {
  const pad = { index: 0, id: name, mapping, axes, buttons: [{ pressed }] };
  const value = { getGamepads: () => [pad, null] };
  Object.defineProperty(globalThis, "navigator", { value, configurable: true });
  readPads();
  return (change) => Object.assign(pad, change) && readPads()[0];
}

test("triggers that rest at one end of an axis are never taken for a stick", (t) => {
  const read = plugIn(t, "", [0, 0, -1, 0, 0, -1, 0, 0]);
  assert.ok(read({}).axes.every((tilt) => tilt === 0));
  assert.deepEqual(read({ axes: [0, 0, 1, 0.5, -1, 0.3, 0, 0] }).axes.slice(0, 4), [0, 0, 0.5, -1]);
});

test("a worn stick does nothing until it is moved", (t) => {
  const read = plugIn(t, "standard", [0.3, 0, 0, -0.4]);
  assert.deepEqual(read({ axes: [0.33, 0, 0, -0.38] }).axes, [0, 0, 0, 0]);
  assert.deepEqual(read({ axes: [1, 0, 0, -0.4] }).axes, [1, 0, 0, 0]);
  assert.deepEqual(read({ axes: [0.3, 0, 0, -0.4] }).axes, [0.3, 0, 0, 0]);
});

test("a button that was down from the first counts once it has been let go", (t) => {
  const read = plugIn(t, "", [], true);
  const after = (pressed) => read({ buttons: [{ pressed }] }).buttons[0];
  assert.deepEqual([true, false, true].map(after), [false, false, true]);
});
