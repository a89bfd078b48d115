/** The screen before each attempt: how the last one went, what is next, and the weapons. */

import { find, make, show, writeAll } from "../dom.js";
import { billing, withDifficulty } from "../hud/contest.js";
import { showLives } from "../hud/lives.js";
import { actionFor } from "../settings/bindings.js";
import { get } from "../settings/store.js";
import { drawWeaponIcons } from "../weapons/icons.js";
import { tallied } from "./reveal-wording.js";
import { ending } from "./wording.js";

/** @typedef {import("../types.js").WeaponName} WeaponName */

export class PickScreen {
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
  }

  /** @param {import("../net/protocol.js").State} state */
  fill(state) {
    const { contest, coaching, noticed, changed, weapon } = state;
    const root = this.#root;
    const { stage, title, goal } = billing(state, this.#arena.levels);
    const speech = get("speech") ? state.speech || state.taunt : "";
    const news = coaching
      ? [`The tell: ${coaching.tell}`, `The answer: ${coaching.answer}`]
      : [...new Set([...changed, ...noticed])];
    const heading = coaching ? "How to beat it" : "What it just noticed";
    root.dataset.outcome = state.last?.outcome ?? "";
    writeAll(root, {
      result: ending(state),
      notice: state.notice,
      label: withDifficulty(state, contest.kind === "run" ? `${stage} of ${contest.wins}` : stage),
      title,
      goal: coaching?.task ?? goal,
      heading: news.length ? heading : "Intercepted",
      speech,
      tally: tallied(state.tally),
    });
    const matching = coaching?.read === "";
    show(find(".has-chosen", root), !matching);
    show(find(".will-match", root), matching);
    showLives(find(".lives", root), state.lives, contest.lives);
    find(".intel ul", root).replaceChildren(...news.map((line) => make("li", {}, line)));
    show(find(".intel", root), Boolean(news.length || speech));
    this.#select(this.#cards.find((card) => card.dataset.weapon === weapon) ?? this.#cards[0]);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} guarded Whether a movement key may still be meant for the level.
   */
  keyDown(event, guarded) {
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
    } else if (step && !event.repeat && !guarded) {
      event.preventDefault();
      cards[(at + step + cards.length) % cards.length].focus();
    }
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
