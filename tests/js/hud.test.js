import assert from "node:assert/strict";
import { test } from "node:test";

import { activity } from "../../static/js/hud/activity.js";
import { newsOf } from "../../static/js/hud/banners.js";
import { syllabusFor } from "../../static/js/hud/syllabus.js";
import { breach } from "../../static/js/levels/breach.js";
import { closedNotice, ending, pauseNote } from "../../static/js/screens/wording.js";

const arena = {
  rules: { BREACH_TERMINALS: 2, USE_RANGE: 70, EXIT_RADIUS: 80, PHASES: 3, MISREAD_POINTS: 7 },
  reads: { lane: { title: "Opening lane", answer: "Flank it." } },
};
const RUN = { kind: "run" };
const map = { terminals: { left: [0, 0] }, exits: { left: [500, 0] }, crate: [900, 0] };
const standingAt = (x, { progress = 0, carrying = false } = {}) => ({
  me: { x, y: 0 },
  kit: { carrying },
  goal: { terminals: [{ lane: "left", reward: "medkit", progress }], extraction: 40, crate: null },
});
const news = (kind, setting = {}, amount = 0) =>
  newsOf({ kind, who: "player", note: "lane", amount }, setting, arena);
const doing = (picture) => activity(picture, { kind: "extraction" }, map, arena);

test("a breach shows the terminals that are furthest along", () => {
  const terminals = [10, 100, 50].map((progress) => ({ progress }));
  assert.deepEqual(breach.objective({ goal: { terminals } }, arena.rules), {
    text: "Hack terminals: 1 of 2",
    steps: [1, 0.5],
  });
});

test("a terminal prompts only in range and until it is done", () => {
  assert.match(doing(standingAt(70)).text, /hack for a medkit/);
  assert.equal(doing(standingAt(71)), null);
  assert.equal(doing(standingAt(0, { progress: 100 })), null);
});

test("an exit shows progress only to the carrier of the core", () => {
  assert.equal(doing(standingAt(500)), null);
  assert.equal(doing(standingAt(500, { carrying: true })).progress, 0.4);
});

test("a read is announced in gold with its answer, and a misread as good news", () => {
  assert.deepEqual([news("read").tone, news("read").detail], ["memory", "Flank it."]);
  assert.deepEqual([news("misread").tone, news("misread").title], ["player", "Misread"]);
  assert.equal(news("step"), null);
});

test("a misread shows its points only where it scores", () => {
  assert.equal(news("misread", { scored: true }).prize, "+7");
  assert.equal(news("misread", { scored: false }).prize, "");
});

test("only a showdown's last phase is announced as the shadow", () => {
  assert.equal(news("phase", { showdown: true }, 3).title, "Your shadow");
  assert.equal(news("phase", { showdown: true }, 2).title, "Phase 2 of 3");
  assert.equal(news("phase", { showdown: false }, 3).title, "Phase 3 of 3");
});

test("a prop is explained beside it, while it stands and the enemy is out of sight", () => {
  const later = { contest: RUN, stage: 2, perks: [] };
  const [barrel] = syllabusFor(later, {}, { props: [{ kind: "barrel", x: 0, y: 0 }] });
  const beside = { me: { x: 100, y: 0 }, enemy: null, goal: { props: [30] } };
  assert.ok(barrel.needed(beside));
  const [far, burst, noProps] = [{ me: { x: 900, y: 0 } }, { goal: { props: [0] } }, { goal: {} }];
  for (const change of [far, burst, noProps, { enemy: {} }]) {
    assert.ok(!barrel.needed({ ...beside, ...change }));
  }
});

test("a perk that is thrown is explained only while there is something to throw", () => {
  const needed = (control, kit, devices = []) => {
    const later = { contest: RUN, stage: 2, perks: ["new"] };
    const [lesson] = syllabusFor(later, { new: { control } }, { props: [] });
    return lesson.needed({ kit: { grenades: 0, decoys: 0, ...kit }, devices });
  };
  assert.ok(needed("grenade", { grenades: 1 }) && needed("decoy", { decoys: 1 }));
  assert.ok(!needed("grenade", { decoys: 1 }) && !needed("decoy", { grenades: 1 }));
  assert.ok(needed("decoy", {}, [{ kind: "decoy", who: "player" }]));
  assert.ok(needed("dash", {}));
});

test("the first level of a run teaches only the controls", () => {
  const lessons = syllabusFor({ contest: RUN, stage: 1, perks: [] }, {}, { props: [] });
  assert.ok(lessons.length && lessons.every(({ actions }) => actions.length));
});

test("a death names whose weapon did it", () => {
  const death = (cause) => ending({ last: { outcome: "died", killed_by: cause }, contest: RUN });
  assert.equal(death("railgun"), "Killed by its railgun");
  assert.equal(death("own mine"), "Killed by your own mine");
  assert.equal(death("barrel"), "Killed by a barrel");
  assert.equal(death("own barrel"), "Killed by a barrel that you shot");
});

test("a run that ended unheard leads to the briefing if none of it was played", () => {
  assert.equal(closedNotice("no-run", false, "run").remedy, "leave");
  assert.equal(closedNotice("no-run", true, "run").remedy, "debrief");
  assert.equal(closedNotice("no-run", true, "daily").remedy, "debrief");
  assert.equal(closedNotice("no-run", true, "shadow").action, "See why");
  assert.equal(closedNotice("no-run", true, "drill").remedy, "leave");
});

test("the pause screen warns only when few pauses are left", () => {
  const note = (left) => pauseNote({ pauses_left: left, ranked: true, contest: RUN }, "player");
  assert.equal(note(40), "");
  assert.match(note(3), /unranked: 3/);
});
