/** The screen before each attempt: how the last one went, what is next, and the weapons. */

import { find, make, show, swallow, write } from "../dom.js";
import { actionFor } from "../settings/bindings.js";
import { get } from "../settings/store.js";
import { drawWeaponIcons } from "../weapons/icons.js";
import { showLives } from "./lives.js";
import { ending } from "./wording.js";

/** @typedef {import("../types.js").WeaponName} WeaponName */

/** A player who was still firing when the level ended has not chosen what lay under the cursor. */
const GUARD_MS = 1100;

export class PickScreen {
  #guardedUntil = 0;
  #root;
  #arena;
  #cards;
  #onPick;

  /**
   * @param {HTMLElement} root
   * @param {import("../types.js").ClientData} arena
   * @param {(weapon: WeaponName) => void} onPick
   */
  constructor(root, arena, onPick) {
    this.#root = root;
    this.#arena = arena;
    this.#onPick = onPick;
    this.#cards = Object.keys(arena.weapons).map((name) => find(`[data-weapon=${name}]`, root));
    drawWeaponIcons(root);
    for (const card of this.#cards) {
      card.addEventListener("focus", () => this.#select(card));
      card.addEventListener("click", () => this.#take(card));
    }
    root.addEventListener("click", (event) => this.#guarded && swallow(event), { capture: true });
  }

  /**
   * @param {import("../net/protocol.js").State} state
   * @param {boolean} justEnded
   */
  fill({ level, lives, last, noticed, taunt, weapon }, justEnded) {
    const { levels, rules } = this.#arena;
    /** @param {string} name */
    const part = (name) => find(`[data-text=${name}]`, this.#root);
    this.#guardedUntil = justEnded ? performance.now() + GUARD_MS : 0;
    this.#root.dataset.outcome = last?.outcome ?? "";
    write(part("result"), last ? ending(last) : "");
    write(part("label"), `Level ${level} of ${Object.keys(levels).length}`);
    write(part("title"), levels[level].name);
    write(part("goal"), levels[level].goal);
    write(part("taunt"), taunt);
    showLives(part("lives"), lives, rules.LIVES);
    part("noticed").replaceChildren(...noticed.map((line) => make("li", {}, line)));
    write(part("heading"), noticed.length ? "What it just noticed" : "Intercepted");
    show(part("intel"), Boolean(noticed.length || taunt));
    this.#select(this.#cards.find((card) => card.dataset.weapon === weapon) ?? this.#cards[0]);
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    const cards = this.#cards;
    const at = cards.findIndex((card) => card.hasAttribute("data-accept"));
    const numbered = cards.find((_, index) => event.code === `Digit${index + 1}`);
    const action = actionFor(get("bindings"), event.code);
    const step =
      Number(action === "right" || action === "down") -
      Number(action === "left" || action === "up");
    const leaving = event.target instanceof Element && event.target.closest(".leave");
    if (numbered || (event.key === "Enter" && !leaving)) {
      event.preventDefault();
      this.#take(numbered ?? cards[at]);
    } else if (step && !event.repeat && !this.#guarded) {
      event.preventDefault();
      cards[(at + step + cards.length) % cards.length].focus();
    }
  }

  get #guarded() {
    return performance.now() < this.#guardedUntil;
  }

  /** @param {HTMLElement} chosen */
  #select(chosen) {
    for (const card of this.#cards) card.toggleAttribute("data-accept", card === chosen);
  }

  /** @param {HTMLElement} card */
  #take(card) {
    this.#select(card);
    this.#onPick(/** @type {WeaponName} */ (card.dataset.weapon));
  }
}
