import assert from "node:assert/strict";
import { test } from "node:test";

import { StickAim } from "../../static/js/input/stick-aim.js";
import {
  actionFor,
  DEFAULT_BINDINGS,
  rebind,
  refusalOf,
  withoutReserved,
} from "../../static/js/settings/bindings.js";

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

test("keys that turn others into the browser's shortcuts are refused, and no default is", () => {
  for (const code of ["ControlLeft", "ControlRight", "AltLeft", "AltRight", "MetaLeft", "Enter"]) {
    assert.ok(refusalOf(code), code);
  }
  assert.deepEqual(Object.values(DEFAULT_BINDINGS).flat().filter(refusalOf), []);
});

test("a stored Ctrl gives way to the default key, unless another action has taken that", () => {
  const stored = rebind(DEFAULT_BINDINGS, "sneak", 0, "ControlLeft");
  assert.deepEqual(withoutReserved(stored), DEFAULT_BINDINGS);
  const taken = withoutReserved(rebind(stored, "dash", 1, "ShiftLeft"));
  assert.deepEqual([taken.sneak, taken.dash], [["", "ShiftRight"], ["Space", "ShiftLeft"]]);
});

test("a stick's aim is drawn toward an enemy near its line, and to no other", () => {
  const sticks = { aim: { x: 1, y: 0 }, move: { x: 0, y: 0 } };
  const targetWith = (enemy) => new StickAim(480).target(sticks, { x: 0, y: 0 }, enemy, 0);
  assert.ok(Math.abs(targetWith({ x: 300, y: 24 }).y - 24) < 5);
  assert.equal(targetWith({ x: 300, y: 150 }).y, 0);
});
