import assert from "node:assert/strict";
import { test } from "node:test";

import { applyFrame } from "../../static/js/net/protocol.js";
import { Timeline } from "../../static/js/play/timeline.js";

const STEPS = 4096;
const at = (tick, x, more = {}) => ({
  tick,
  enemy: { x, y: 0, aim: 0 },
  bullets: [],
  events: [],
  ...more,
});

function halfwayBetween(first, second) {
  const timeline = new Timeline(first, STEPS);
  timeline.add(second);
  timeline.advance(0.5, 0.5);
  return timeline.picture();
}

test("the enemy and bullets are blended between snapshots", () => {
  const picture = halfwayBetween(
    at(0, 100, { bullets: [[1, 0, 0, 0, 1]] }),
    at(1, 110, { bullets: [[1, 28, 0, 0, 1]] }),
  );
  assert.equal(picture.enemy.x, 105);
  assert.deepEqual(picture.bullets, [[1, 14, 0, 0, 1]]);
});

test("an aim turns the short way round", () => {
  const facing = (tick, aim) => at(tick, 0, { enemy: { x: 0, y: 0, aim } });
  assert.equal(halfwayBetween(facing(0, STEPS - 10), facing(1, 30)).enemy.aim, 10);
});

test("an enemy that respawns does not slide across the map", () => {
  assert.equal(halfwayBetween(at(0, 100), at(1, 900)).enemy.x, 100);
});

test("snapshots that arrive in bursts play smoothly, with each event once", () => {
  const timeline = new Timeline(at(0, 0), STEPS);
  const told = [];
  for (let frame = 1; frame <= 600; frame++) {
    for (let tick = timeline.newest.tick + 1; frame % 6 === 0 && tick <= frame / 2; tick++) {
      timeline.add(at(tick, tick * 7, { events: [tick] }));
    }
    const before = timeline.picture().enemy.x;
    told.push(...timeline.advance(0.5, 4.5));
    if (frame > 120) assert.ok(Math.abs(timeline.picture().enemy.x - before - 3.5) < 0.5);
  }
  assert.deepEqual(
    told,
    Array.from({ length: Math.floor(timeline.tick) }, (_, index) => index + 1),
  );
});

test("a server that resumes from an earlier save takes the picture back with it", () => {
  const timeline = new Timeline(at(200, 900), STEPS);
  timeline.add(at(150, 400));
  assert.deepEqual([timeline.tick, timeline.picture().enemy.x], [150, 400]);
});

test("a frame keeps what it leaves out, except events", () => {
  const before = { ...at(1, 5), me: { x: 1, hp: 90 }, alert: "locked", events: ["shot"] };
  const after = applyFrame(before, { tick: 2, me: { x: 8 }, enemy: { y: 3 } });
  assert.deepEqual(after.me, { x: 8, hp: 90 });
  assert.deepEqual(after.enemy, { x: 5, y: 3, aim: 0 });
  assert.deepEqual([after.alert, after.events], ["locked", []]);
  assert.equal(applyFrame(after, { tick: 3, enemy: null }).enemy, null);
});
