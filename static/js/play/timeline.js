/** Plays the server's snapshots a little late, so that there are always two to blend between. */

import { clamp } from "../geometry.js";
import { blendBody, blendBullets } from "./blend.js";

/** @typedef {import("../types.js").Snapshot} Snapshot */

/** The share of the gap to the wanted delay that is closed each tick, and the most of that. */
const PULL = 0.06;
const MAX_PULL = 0.5;
/** Further behind than this, as after a stall, it jumps and leaves out the events between. */
const MAX_LAG = 30;

export class Timeline {
  /** The tick being shown, with a fraction. */
  tick;
  /** @type {Snapshot[]} From the one at or before `tick`. */
  #snapshots;
  #aimSteps;

  /**
   * @param {Snapshot} first
   * @param {number} aimSteps
   */
  constructor(first, aimSteps) {
    this.tick = first.tick;
    this.#snapshots = [first];
    this.#aimSteps = aimSteps;
  }

  get newest() {
    return this.#snapshots[this.#snapshots.length - 1];
  }

  /** @param {Snapshot} snapshot */
  add(snapshot) {
    // A server that was restarted resumes from its last save, a little in the past.
    if (snapshot.tick < this.newest.tick) this.#snapshots = [snapshot];
    else if (snapshot.tick > this.newest.tick) this.#snapshots.push(snapshot);
    this.#snapshots = this.#snapshots.slice(-MAX_LAG);
    this.tick = clamp(this.tick, this.#snapshots[0].tick, snapshot.tick);
  }

  /**
   * @param {number} ticks Of real time.
   * @param {number} delay How many ticks behind the newest snapshot to aim for.
   * @returns {import("../types.js").EventView[]} The events that were passed.
   */
  advance(ticks, delay) {
    const surplus = this.newest.tick - (this.tick + ticks) - delay;
    const pull = clamp(surplus * PULL, -MAX_PULL, MAX_PULL);
    this.tick = Math.min(this.tick + ticks * (1 + pull), this.newest.tick);
    const events = [];
    while (this.#snapshots[1]?.tick <= this.tick) {
      this.#snapshots.shift();
      events.push(...this.#snapshots[0].events);
    }
    return events;
  }

  /** @returns {Snapshot} The picture at `tick`. */
  picture() {
    const [from, to = from] = this.#snapshots;
    const share = to === from ? 0 : (this.tick - from.tick) / (to.tick - from.tick);
    const enemy = from.enemy && blendBody(from.enemy, to.enemy, share, this.#aimSteps);
    const bullets = blendBullets(from.bullets, to.bullets, share);
    return { ...from, tick: this.tick, enemy, bullets };
  }
}
