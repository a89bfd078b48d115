import assert from "node:assert/strict";
import { test } from "node:test";

import { Silence } from "../../static/js/net/silence.js";

const FRAME = { type: "frame" };
const state = (phase, countdown = 0) => ({ type: "state", phase, countdown });

/** Whether the player is told to wait, after these messages, requests and milliseconds. */
function waitingAfter({ mock }, ...happenings) {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
  let waiting = false;
  const silence = new Silence((silent) => (waiting = silent));
  for (const each of happenings) {
    if (typeof each === "number") mock.timers.tick(each);
    else if (typeof each === "string") silence.sent({ type: each });
    else silence.heard(each);
  }
  return waiting;
}

test("a second with no frame is reported, until frames come again", (t) => {
  assert.equal(waitingAfter(t, state("playing"), 900, FRAME, 900), false);
  assert.equal(waitingAfter(t, state("playing"), FRAME, 500, "input", 500), true);
  assert.equal(waitingAfter(t, state("playing"), 5000, FRAME), false);
});

test("a menu may be silent, but a press in it must be answered", (t) => {
  assert.equal(waitingAfter(t, state("playing"), state("paused"), FRAME, 60_000), false);
  assert.equal(waitingAfter(t, state("pick"), "pick", 1000), true);
  assert.equal(waitingAfter(t, state("paused"), "quit", state("over"), 60_000), false);
});

test("a countdown that leads to nothing is reported", (t) => {
  assert.equal(waitingAfter(t, state("countdown", 3), FRAME, 3500), false);
  assert.equal(waitingAfter(t, state("countdown", 3), FRAME, 4000), true);
});
