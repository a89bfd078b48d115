/** When to take an input: once a tick of real time, whatever the frame rate. */

/** After a longer stall than this the server has gone on without us, so there is no catching up. */
const MAX_CATCH_UP = 15;
/** How many ticks may be taken before their time, to answer a press at once. */
const MAX_EARLY = 2;
const SKIP_EVERY = 10;

export class InputClock {
  /** When the next tick falls due. */
  due;
  /** How many inputs wait at the server. */
  backlog = 0;
  #period;

  /**
   * @param {number} tickRate
   * @param {number} now
   */
  constructor(tickRate, now) {
    this.#period = 1000 / tickRate;
    this.due = now;
  }

  /**
   * Claims a tick if one is due. A tick taken early is not taken again, so the rate holds.
   * @param {number} now
   * @param {boolean} urgent Whether the player has just pressed or released something.
   */
  take(now, urgent) {
    if (now + (urgent ? MAX_EARLY * this.#period : 0) < this.due) return false;
    const easing = this.backlog > MAX_EARLY ? 1 + 1 / SKIP_EVERY : 1;
    this.due = Math.max(this.due, now - MAX_CATCH_UP * this.#period) + this.#period * easing;
    return true;
  }
}
