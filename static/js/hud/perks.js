/** The perks that the player holds, each with the seconds for which it rests. */

import { make, write } from "../dom.js";
import { perkIcon } from "./perk-icon.js";

/** How long a perk is lit when it takes effect. */
const LIT_MS = 700;

export class HeldPerks {
  /** @type {Map<string, {chip: HTMLElement, rest: HTMLElement, lit: number}>} */
  #held = new Map();
  #root;
  #perks;
  #rules;

  /**
   * @param {HTMLElement} root
   * @param {import("../types.js").ClientData} arena
   */
  constructor(root, arena) {
    this.#root = root;
    this.#perks = arena.perks;
    this.#rules = arena.rules;
  }

  /**
   * @param {import("../types.js").Snapshot} picture
   * @param {number} elapsed
   */
  update({ kit, events, tick }, elapsed) {
    const secondsLeft = (this.#rules.TIME_LIMIT - tick) / this.#rules.TICK_RATE;
    const rests = kit.perks ?? {};
    const names = Object.keys(rests);
    const same = names.length === this.#held.size && names.every((name) => this.#held.has(name));
    if (!same) this.#hold(names);
    for (const [name, one] of this.#held) {
      const worked = events.some(({ kind, note }) => kind === "perk" && note === name);
      one.lit = worked ? LIT_MS : one.lit - elapsed;
      // One that works once a level has nothing to count down to.
      write(one.rest, (rests[name] < secondsLeft && rests[name]) || "");
      one.chip.classList.toggle("resting", rests[name] > 0);
      one.chip.classList.toggle("working", one.lit > 0);
    }
  }

  /** @param {string[]} names */
  #hold(names) {
    this.#held.clear();
    this.#root.replaceChildren();
    for (const name of names) {
      const title = make("span", { className: "name" }, this.#perks[name].title);
      const rest = make("b");
      const chip = make("span", { className: "perk" }, perkIcon(name), title, rest);
      this.#held.set(name, { chip, rest, lit: 0 });
      this.#root.append(chip);
    }
  }
}
