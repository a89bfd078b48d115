import assert from "node:assert/strict";
import { test } from "node:test";

import { Pairing } from "../../static/js/net/pairing.js";

const WALK = [100, 0, 0, 0, 50, 0];
const FIRE = [100, 0, 0, 1, 50, 0];
const input = (seq, ...inputs) => ({ type: "input", seq, inputs });

test("with nothing in sight, two inputs travel together", () => {
  const pairing = new Pairing();
  assert.deepEqual(pairing.add(input(1, WALK)), []);
  assert.deepEqual(pairing.add(input(2, WALK)), [input(1, WALK, WALK)]);
});

test("a press is never held", () => {
  assert.deepEqual(new Pairing().add(input(1, FIRE)), [input(1, FIRE)]);
});

for (const [key, seen, gone] of [
  ["enemy", { x: 1 }, null],
  ["laser", [0, 0, 1, 1], null],
  ["bullets", [[1, 0, 0, 0, 1]], []],
  ["devices", [{ id: 1 }], []],
]) {
  test(`nothing is held while ${key} is in sight`, () => {
    const pairing = new Pairing();
    pairing.notice({ type: "frame", [key]: seen });
    pairing.notice({ type: "frame", tick: 2 });
    assert.equal(pairing.add(input(1, WALK)).length, 1);
    pairing.notice({ type: "frame", [key]: gone });
    assert.equal(pairing.add(input(2, WALK)).length, 0);
  });
}

test("a held input goes out ahead of a pause, and is dropped by a new state", () => {
  const pairing = new Pairing();
  pairing.add(input(1, WALK));
  assert.deepEqual(pairing.add({ type: "pause" }), [input(1, WALK), { type: "pause" }]);
  pairing.add(input(2, WALK));
  pairing.notice({ type: "state" });
  assert.deepEqual(pairing.add(input(3, FIRE)), [input(3, FIRE)]);
});
