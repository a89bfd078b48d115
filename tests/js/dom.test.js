import assert from "node:assert/strict";
import { test } from "node:test";

import { write } from "../../static/js/dom.js";

test("a translator's text stays until the words change", () => {
  const element = { textContent: "" };
  write(element, "Kill the enemy");
  element.textContent = "Töte den Gegner";
  write(element, "Kill the enemy");
  assert.equal(element.textContent, "Töte den Gegner");
  write(element, "Take the core");
  assert.equal(element.textContent, "Take the core");
});
