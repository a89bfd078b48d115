import assert from "node:assert/strict";
import { test } from "node:test";

import { nearest } from "../../static/js/input/nearest.js";

/** Left, top, right and bottom of the briefing's controls, at 1280 by 720. */
const BRIEFING = {
  progress: [438, 113, 724, 129],
  portrait: [31, 182, 119, 271],
  read: [33, 378, 724, 428],
  graph: [755, 155, 1248, 478],
};
const controls = Object.entries(BRIEFING).map(([name, [left, top, right, bottom]]) => ({
  name,
  getBoundingClientRect: () => ({ left, top, right, bottom }),
}));

function step(name, across, sign) {
  const from = controls.find((control) => control.name === name);
  return nearest(from, controls, across, sign)?.name;
}

test("a tall control beside a column is to its side, and not above or below", () => {
  assert.equal(step("read", false, -1), "portrait");
  assert.equal(step("portrait", false, 1), "read");
  assert.equal(step("read", true, 1), "graph");
});
