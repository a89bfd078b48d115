/** @typedef {import("../settings/bindings.js").Action} Action */

/**
 * Which actions are down, read once a tick. A press counts for one tick however short it was, and
 * two presses are always parted by a tick of release, since the rules act on the way down.
 */
export class Switches {
  /** @type {Map<string, Action>} By the key, button or finger that holds it. */
  #held = new Map();
  /** @type {Set<Action>} Pressed, and not yet read. */
  #owed = new Set();
  /** @type {Set<Action>} */
  #lastRead = new Set();

  /**
   * @param {string} source
   * @param {Action} action
   */
  press(source, action) {
    if (![...this.#held.values()].includes(action)) this.#owed.add(action);
    this.#held.set(source, action);
  }

  /** @param {string} source */
  release(source) {
    this.#held.delete(source);
  }

  /** @param {(source: string) => boolean} chosen */
  releaseAll(chosen) {
    for (const source of this.#held.keys()) if (chosen(source)) this.release(source);
  }

  forgetTaps() {
    this.#owed.clear();
    this.#lastRead.clear();
  }

  /** Whether the next read would differ from the last. */
  get changed() {
    const held = new Set(this.#held.values());
    return this.#owed.size > 0 || [...this.#lastRead].some((action) => !held.has(action));
  }

  /** @returns {Set<Action>} */
  read() {
    const down = new Set(this.#held.values());
    for (const action of this.#owed) {
      if (this.#lastRead.has(action)) {
        down.delete(action);
      } else {
        down.add(action);
        this.#owed.delete(action);
      }
    }
    this.#lastRead = down;
    return down;
  }
}
