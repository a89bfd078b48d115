/** What the enemy says during a level. It has a cell of the HUD to itself. */

import { find, show, write } from "../dom.js";
import { get } from "../settings/store.js";

const LEAST_MS = 2500;
const MS_A_LETTER = 45;

export class Speech {
  #left = 0;
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {string} line Empty for silence.
   * @param {string} [by] The model that wrote it, if one did.
   */
  say(line, by = "") {
    write(find("q", this.#root), line);
    write(find("cite", this.#root), by);
    this.#left = line ? LEAST_MS + line.length * MS_A_LETTER : 0;
    this.update(0);
  }

  /** @param {number} elapsed Milliseconds of play. */
  update(elapsed) {
    this.#left -= elapsed;
    show(this.#root, this.#left > 0 && get("speech"));
  }
}
