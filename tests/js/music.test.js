import assert from "node:assert/strict";
import { test } from "node:test";

import { Conductor } from "../../static/js/audio/conductor.js";
import { INSTRUMENTS } from "../../static/js/audio/instruments.js";
import { BEATS_IN_BAR, notesOf, PIECES } from "../../static/js/audio/score.js";

const BEAT = 60 / PIECES.hunt.tempo;
const DRUMS = ["kick", "snare", "hat"];

/** The beats of a level in which the enemy's alertness is a function of the time, in beats. */
function conduct(beats, alertAt, { frame = 1 / 60, conductor = new Conductor() } = {}) {
  const played = [];
  for (let now = 0; now < beats * BEAT; now += frame) {
    const beat = conductor.next("hunt", alertAt(now / BEAT), now);
    if (beat) played.push({ ...beat, now });
  }
  return played;
}

const moods = (beats) => beats.map(({ mood }) => mood[0]).join("");

test("alarm enters on the next beat, and calm waits for a bar line", () => {
  const beats = conduct(11.5, (beat) => (beat > 1.3 && beat < 3.5 ? "locked" : "searching"));
  assert.equal(moods(beats), "ssllllllssss");
});

test("an enemy that is lost for a moment does not stop the drums", () => {
  const beats = conduct(7.5, (beat) => (beat > 3.2 && beat < 4.5 ? "searching" : "locked"));
  assert.equal(moods(beats), "llllllll");
});

test("a stun breaks into the bar with a major chord, and ends with the stun", () => {
  const beats = conduct(6.5, (beat) => (beat > 1.3 && beat < 4.3 ? "stunned" : "locked"));
  assert.equal(moods(beats), "llsssll");
  assert.deepEqual(beats.map(({ afresh }) => Number(afresh)), [1, 0, 1, 0, 0, 1, 0]);
  const pitches = new Set(beats[2].notes.map(({ pitch }) => pitch % 12));
  assert.deepEqual(pitches, new Set([3, 7, 10]));
});

test("the pulse is even at any frame rate, and a stall plays no beat late", () => {
  for (const frame of [1 / 144, 1 / 7, 1.5]) {
    const beats = conduct(32, () => "locked", { frame });
    assert.ok(beats.length > 5);
    for (const { time, now } of beats) {
      const count = (time - beats[0].time) / BEAT;
      assert.ok(time >= now && Math.abs(count - Math.round(count)) < 1e-6);
    }
  }
});

test("after a rest the music takes up its next phrase", () => {
  const conductor = new Conductor();
  conduct(5, () => "unaware", { conductor });
  conductor.rest();
  const [first] = conduct(1, () => "unaware", { conductor });
  assert.deepEqual(first.notes, notesOf("hunt", 4 * BEATS_IN_BAR, "unaware", true));
});

for (const [name, { bars, layers }] of Object.entries(PIECES)) {
  const whole = (mood) =>
    Array.from({ length: bars.length * BEATS_IN_BAR }, (_, at) => notesOf(name, at, mood, false));

  test(`each mood of the ${name} is different, in key, and within its instruments' range`, () => {
    const key = [0, 2, 3, 5, 7, 8, 10, 11, ...(name === "showdown" ? [1] : [])];
    const arrangements = Object.keys(layers).map(whole);
    assert.equal(new Set(arrangements.map((each) => JSON.stringify(each))).size, 5);
    for (const { instrument, pitch, length } of arrangements.flat(2)) {
      assert.ok(key.includes(pitch % 12) && length > 0, `${instrument} ${pitch}`);
      assert.ok(Math.abs(pitch - INSTRUMENTS[instrument].pitch) <= 27, `${instrument} ${pitch}`);
    }
  });

  test(`the ${name} has no thud that could pass for a step while the enemy is unseen`, () => {
    const played = ["unaware", "searching"].flatMap(whole).flat();
    const drums = played.map(({ instrument }) => instrument).filter((each) => DRUMS.includes(each));
    assert.deepEqual(new Set(drums), new Set(["hat"]));
  });
}
