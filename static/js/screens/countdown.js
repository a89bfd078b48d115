/** The seconds before play: the enemy's sealed weapon is turned over, and then the count runs. */

import { find, make, show, writeAll } from "../dom.js";
import { billing } from "../hud/contest.js";
import { WEAPONS } from "../weapons/index.js";
import { matchUp, reason, verdict, whereabouts } from "./reveal-wording.js";

/** @import { State } from "../net/protocol.js" */

/** The reveal leaves this many seconds for a look at the level. */
const CLEAR_SECONDS = 1;
/** A shorter countdown has no time for the reveal's card, and says the match-up in a line. */
const SHORTEST_REVEAL = 2.5;
/** When the verdict lands. It is --verdict-at in css/arena/reveal.css. */
const VERDICT_MS = 500;

export class Countdown {
  #count = find("#countdown");
  #card = find("#reveal");
  /** @type {number[]} */
  #timers = [];
  #levels;
  #cue;

  /**
   * @param {import("../types.js").ClientData} arena
   * @param {(name: import("../audio/recipes.js").Cue) => void} cue Plays a sound.
   */
  constructor(arena, cue) {
    this.#levels = arena.levels;
    this.#cue = cue;
  }

  /**
   * @param {State} state
   * @param {boolean} justPicked
   */
  start(state, justPicked) {
    const seconds = state.countdown;
    const reveal = justPicked ? state.reveal : null;
    const { title, brief } = billing(state, this.#levels);
    const revealing = reveal && seconds >= SHORTEST_REVEAL;
    const line = reveal && ((revealing && whereabouts(reveal)) || matchUp(reveal));
    writeAll(this.#count, { title, detail: state.coaching ? "" : (line ?? brief) });
    show(this.#count, true);

    if (revealing) this.#reveal(reveal, seconds - CLEAR_SECONDS - VERDICT_MS / 1000);
    const first = revealing ? CLEAR_SECONDS : Math.max(Math.ceil(seconds), 1);
    for (let left = first; left > 0; left--) {
      this.#after((seconds - left) * 1000, () => this.#tick(left));
    }
  }

  stop() {
    this.#timers.splice(0).forEach(clearTimeout);
    show(this.#count, false);
    show(this.#card, false);
  }

  /**
   * @param {import("./reveal-wording.js").Reveal} reveal
   * @param {number} seconds For which its words will show.
   */
  #reveal(reveal, seconds) {
    const card = this.#card;
    Object.assign(card.dataset, { called: String(reveal.called), edge: reveal.edge ?? "" });
    for (const [who, weapon] of Object.entries({ player: reveal.picked, enemy: reveal.weapon })) {
      card.querySelector(`.hand.is-${who} path`)?.setAttribute("d", WEAPONS[weapon].icon);
    }
    writeAll(card, {
      mine: reveal.picked,
      its: reveal.weapon,
      verdict: verdict(reveal),
      reason: reason(reveal, seconds),
    });
    show(card, true);
    this.#after(VERDICT_MS, () => this.#cue(reveal.called ? "called" : "missed"));
  }

  /** @param {number} left */
  #tick(left) {
    show(this.#card, false);
    find(".count", this.#count).replaceChildren(make("span", {}, String(left)));
    this.#cue("count");
  }

  /** @type {(milliseconds: number, action: () => void) => void} */
  #after(milliseconds, action) {
    this.#timers.push(setTimeout(action, milliseconds));
  }
}
