import assert from "node:assert/strict";
import { test } from "node:test";

import { billing, withDifficulty } from "../../static/js/hud/contest.js";
import { intelligence, pickWords } from "../../static/js/screens/pick-wording.js";
import {
  matchUp,
  reason,
  recap,
  tallied,
  verdict,
} from "../../static/js/screens/reveal-wording.js";
import { ending, finalWords, pauseNote } from "../../static/js/screens/wording.js";

const levels = {
  1: { name: "Contact", goal: "Kill it." },
  4: { name: "Extraction", goal: "The whole goal.", brief: "In brief." },
};
const twists = { lost: { title: "Lost", text: "No minimap." } };
const run = { contest: { kind: "run" }, level: 4, stage: 2, order: [1, 4, 3, 2, 5], twist: "" };
const words = (change) => pickWords({ ...run, ...change }, { levels, twists });
const after = (outcome, cause = null) => ({ last: { level: 4, outcome, killed_by: cause } });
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
  assert.equal(verdict({ called: null, expected: null, edge: "enemy" }), "It made no guess");
  assert.equal(verdict({ called: false, expected: "rifle" }), "It expected the rifle");
});

test("the tally counts fights, since a lucky draw is in it too", () => {
  assert.equal(tallied({ right: 1, total: 1 }), "It has out-picked you in 1 of 1 fight.");
  assert.equal(tallied({ right: 0, total: 2 }), "It has out-picked you in 0 of 2 fights.");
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

test("progress goes by the place in the run, and a cleared level by its name", () => {
  const { label, title, result } = words(after("won"));
  assert.deepEqual([label, title, result], ["Level 2/5", "Extraction", "Extraction cleared"]);
});

test("the twist is named, and the goal is spelt out only after time has run out", () => {
  const { twist, change, goal } = words({ twist: "lost" });
  assert.deepEqual([twist, change, goal], ["Lost", "No minimap.", "In brief."]);
  assert.equal(words(after("timeout")).goal, "The whole goal.");
});

test("a showdown and a daily run are announced as they open, and named after that", () => {
  const daily = { contest: { kind: "daily" }, ranked: true };
  assert.equal(words({}).occasion, "");
  assert.equal(words({ showdown: true }).occasion, "Showdown");
  assert.equal(words(daily).occasion, "Daily run");
  assert.match(words({ ...daily, ranked: false }).stakes, /not ranked/);
  const later = words({ showdown: true, ...after("won") });
  assert.deepEqual([later.occasion, later.label], ["", "Showdown 2/5"]);
  assert.equal(finalWords(daily, { outcome: "won", score: 1200 }).score, "1,200");
});

test("a level that is won in dying says why it counts", () => {
  assert.match(ending({ ...run, ...after("won", "rifle") }, levels), /you died: a tie is yours/);
});

test("a drill that ends early does not say that time ran out", () => {
  assert.equal(ending({ contest: { kind: "drill" }, ...after("timeout") }, levels), "");
});

test("the enemy gets one line between levels, and a change of plan comes first", () => {
  const all = { changed: ["Plan.", "More."], noticed: ["Seen."], speech: "", taunt: "Ha." };
  assert.deepEqual(intelligence(all, true), { news: ["Plan."], speech: "" });
  assert.deepEqual(intelligence({ ...all, changed: [] }, true), { news: ["Seen."], speech: "" });
  const quiet = { ...all, changed: [], noticed: [] };
  assert.deepEqual(intelligence(quiet, true), { news: [], speech: "Ha." });
  assert.deepEqual(intelligence(quiet, false), { news: [], speech: "" });
});

test("the reveal gives a theory only if there is time to read it", () => {
  const theory = "You took the rifle 4 times running.";
  assert.equal(reason({ theories: [theory, "Another."] }, 2.5), theory);
  assert.equal(reason({ theories: [`${theory} ${theory}`] }, 2.5), "");
  assert.equal(reason({ theories: [] }, 2.5), "");
});
