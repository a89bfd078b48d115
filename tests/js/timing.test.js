import assert from "node:assert/strict";
import { test } from "node:test";

import { Glide } from "../../static/js/play/glide.js";
import { InputClock } from "../../static/js/play/input-clock.js";

const RATE = 30;
const STEP = 7;

function ticksIn(seconds, frameRate, { urgent = false, backlog = 0 } = {}) {
  const clock = Object.assign(new InputClock(RATE, 0), { backlog });
  let ticks = 0;
  for (let frame = 0; frame <= seconds * frameRate; frame++) {
    while (clock.take((frame * 1000) / frameRate, urgent)) ticks++;
  }
  return ticks;
}

for (const frameRate of [7, 30, 60, 144]) {
  test(`ten seconds at ${frameRate} frames a second are ten seconds of ticks`, () => {
    assert.ok(Math.abs(ticksIn(10, frameRate) - 10 * RATE) <= 1);
  });

  test(`a run is drawn at an even speed at ${frameRate} frames a second`, () => {
    const elapsed = 1000 / frameRate;
    const clock = new InputClock(RATE, 0);
    const body = { x: 0, y: 0 };
    const glide = new Glide(body);
    for (let frame = 0; frame < 100; frame++) {
      const before = glide.position.x;
      while (clock.take(frame * elapsed, false)) body.x += STEP;
      glide.advance(body, elapsed, clock.due - frame * elapsed);
      const speed = (glide.position.x - before) / elapsed;
      if (frame > 40) assert.ok(Math.abs(speed - (STEP * RATE) / 1000) < 0.001);
    }
  });
}

test("mashing keys brings ticks forward but makes no more of them", () => {
  assert.ok(ticksIn(60, 144, { urgent: true }) - 60 * RATE <= 3);
});

test("a press between ticks is taken at once", () => {
  const clock = new InputClock(RATE, 0);
  clock.take(0, false);
  assert.equal(clock.take(5, false), false);
  assert.equal(clock.take(5, true), true);
});

test("inputs slow down while the server has a backlog", () => {
  assert.ok(ticksIn(10, 60, { backlog: 8 }) < 9.5 * RATE);
});

test("a long stall is not made up in one burst", () => {
  assert.ok(ticksIn(60, 1 / 60) < RATE);
});

test("a small correction is eased in, and a large one is a cut", () => {
  const glide = new Glide({ x: 0, y: 0 });
  glide.correct({ x: 20, y: 0 });
  assert.equal(glide.position.x, 0);
  glide.advance({ x: 20, y: 0 }, 16, 16);
  assert.ok(glide.position.x > 0 && glide.position.x < 10);
  glide.correct({ x: 500, y: 0 });
  assert.equal(glide.position.x, 520);
});
