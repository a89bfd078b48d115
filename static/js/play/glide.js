/** Where to draw the player: moving evenly between ticks, with corrections eased in. */

/** @import { Spot } from "../geometry.js" */

const CORRECTION_HALF_LIFE_MS = 60;
/** Easing a larger correction would drag the player through walls. */
const LONGEST_EASED = 100;

export class Glide {
  #at;
  #error = { x: 0, y: 0 };

  /** @param {Spot} start */
  constructor({ x, y }) {
    this.#at = { x, y };
  }

  get position() {
    return { x: this.#at.x + this.#error.x, y: this.#at.y + this.#error.y };
  }

  /**
   * @param {Spot} target
   * @param {number} elapsed Milliseconds since the last frame.
   * @param {number} left Milliseconds until it should arrive.
   */
  advance(target, elapsed, left) {
    const share = left > 0 ? elapsed / (elapsed + left) : 1;
    const kept = 0.5 ** (elapsed / CORRECTION_HALF_LIFE_MS);
    for (const axis of /** @type {const} */ (["x", "y"])) {
      this.#at[axis] += (target[axis] - this.#at[axis]) * share;
      this.#error[axis] *= kept;
    }
  }

  /**
   * @param {Spot} shift How far the server moved the target.
   * @param {boolean} [leapt] Whether the body really did move that far at once.
   */
  correct(shift, leapt = false) {
    const eased = !leapt && Math.hypot(shift.x, shift.y) <= LONGEST_EASED;
    for (const axis of /** @type {const} */ (["x", "y"])) {
      this.#at[axis] += shift[axis];
      this.#error[axis] = eased ? this.#error[axis] - shift[axis] : 0;
    }
  }
}
