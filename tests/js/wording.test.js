import assert from "node:assert/strict";
import { test } from "node:test";

import { billing, withDifficulty } from "../../static/js/hud/contest.js";
import { matchUp, recap, tallied, verdict } from "../../static/js/screens/reveal-wording.js";
import { finalWords, pauseNote } from "../../static/js/screens/wording.js";

const levels = { 1: { name: "Contact", goal: "Kill it." } };
const fight = {
  contest: { kind: "shadow", wins: 2, won: 1, lives: 2, opponent: "Kestrel's shadow" },
  level: 1,
  lives: 1,
  difficulty: "normal",
};

test("the reveal says whose weapon beats whose", () => {
  const against = (weapon, edge) => matchUp({ picked: "rifle", weapon, edge });
  assert.equal(against("shotgun", "enemy"), "Its shotgun beats your rifle.");
  assert.equal(against("railgun", "player"), "Your rifle beats its railgun.");
  assert.equal(against("rifle", null), "It has the rifle too.");
});

test("a lucky weapon is not passed off as a call", () => {
  assert.equal(verdict({ called: null, expected: null, edge: "enemy" }), "It made no call");
  assert.equal(verdict({ called: false, expected: "rifle" }), "It expected the rifle");
});

test("the tally counts fights, since a lucky draw is in it too", () => {
  assert.equal(tallied({ right: 1, total: 1 }), "It has out-picked you in 1 of 1 fight");
  assert.equal(tallied({ right: 0, total: 2 }), "It has out-picked you in 0 of 2 fights");
});

test("a stranger has no tally and no reasons to repeat", () => {
  assert.equal(tallied(null), "");
  assert.deepEqual(recap({ theories: [] }), []);
});

test("a shadow fight counts rounds, and has no difficulty or ranking", () => {
  assert.equal(billing(fight, levels).stage, "Round 3");
  assert.equal(withDifficulty(fight, "Round 3"), "Round 3");
  assert.equal(pauseNote({ ...fight, ranked: false }, "player"), "");
  assert.deepEqual(finalWords({ ...fight, lives: 0 }, { outcome: "lost", score: 0 }), {
    title: "Kestrel's shadow wins",
    score: "1 : 2",
  });
});
