/** Plays the server's snapshots a little late, so that there are always two to blend between. */

/** @typedef {import("../types.js").Snapshot} Snapshot */

/** The share of the gap to the wanted delay that is closed each tick, and the most of that. */
const PULL = 0.06;
const MAX_PULL = 0.5;
/** Further behind than this, as after a stall, it jumps and leaves out the events between. */
const MAX_LAG = 30;
/** Faster than any body moves in a tick: the enemy has respawned. */
const TELEPORT = 60;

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
    this.tick = Math.min(Math.max(this.tick, this.#snapshots[0].tick), snapshot.tick);
  }

  /**
   * @param {number} ticks Of real time.
   * @param {number} delay How many ticks behind the newest snapshot to aim for.
   * @returns {import("../types.js").EventView[]} The events that were passed.
   */
  advance(ticks, delay) {
    const surplus = this.newest.tick - (this.tick + ticks) - delay;
    const pull = Math.min(Math.max(surplus * PULL, -MAX_PULL), MAX_PULL);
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
    /** @type {(start: number, end: number) => number} */
    const blend = (start, end) => start + (end - start) * share;

    let { enemy } = from;
    if (enemy && to.enemy && Math.hypot(to.enemy.x - enemy.x, to.enemy.y - enemy.y) < TELEPORT) {
      const steps = this.#aimSteps;
      const turn = ((to.enemy.aim - enemy.aim + steps * 1.5) % steps) - steps / 2;
      const aim = (enemy.aim + turn * share + steps) % steps;
      enemy = { ...enemy, x: blend(enemy.x, to.enemy.x), y: blend(enemy.y, to.enemy.y), aim };
    }
    /** @type {Snapshot["bullets"]} */
    const bullets = from.bullets.map(([id, x, y, aim, whose]) => {
      const [, toX = x, toY = y] = to.bullets.find(([other]) => other === id) ?? [];
      return [id, blend(x, toX), blend(y, toY), aim, whose];
    });
    return { ...from, tick: this.tick, enemy, bullets };
  }
}
