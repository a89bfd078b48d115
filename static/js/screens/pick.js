/**
 * The screen before each attempt: how the last one went, what is next, and the choices. A perk that
 * is due comes first, and the weapons take its place, so that it cannot be passed over.
 */

import { find, make, show, writeAll } from "../dom.js";
import { showLives } from "../hud/lives.js";
import { actionFor } from "../settings/bindings.js";
import { get } from "../settings/store.js";
import { drawWeaponIcons } from "../weapons/icons.js";
import { offerCards, showChosen, showEarned, showHeld } from "./perk-cards.js";
import { intelligence, pickWords } from "./pick-wording.js";

/** @typedef {import("../types.js").WeaponName} WeaponName */

export class PickScreen {
  /** @type {HTMLElement[]} */
  #perkCards = [];
  /** @type {string | undefined} The perk that was chosen, which is sent with the weapon. */
  #perk;
  /** @type {WeaponName | null} */
  #lastWeapon = null;
  /** Which attempt and offer the perk was chosen from. */
  #occasion = "";
  #root;
  #arena;
  #weaponCards;
  #requests;

  /**
   * @param {HTMLElement} root
   * @param {import("../types.js").ClientData} arena
   * @param {Pick<import("./screens.js").Requests, "pick" | "cue">} requests
   */
  constructor(root, arena, requests) {
    this.#root = root;
    this.#arena = arena;
    this.#requests = requests;
    this.#weaponCards = Object.keys(arena.weapons).map((name) =>
      this.#listenTo(find(`[data-weapon=${name}]`, root)),
    );
    drawWeaponIcons(root);
  }

  /** @param {import("../net/protocol.js").State} state */
  fill(state) {
    const [root, { perks }] = [this.#root, this.#arena];
    const { news, speech } = intelligence(state, get("speech"));
    const words = pickWords(state, this.#arena);
    root.dataset.outcome = state.last?.outcome ?? "";
    writeAll(root, { ...words, speech, writer: speech && state.speech_by });
    show(find(".result", root), Boolean(words.result));
    show(find(".will-match", root), state.coaching?.read === "");
    showLives(find(".lives", root), state.lives, state.contest.lives);
    showHeld(find(".held", root), state.perks, perks);
    showEarned(find(".earned", root), state.earned, perks);
    find(".intel ul", root).replaceChildren(...news.map((line) => make("li", {}, line)));
    show(find(".intel", root), Boolean(news.length || speech));

    // A reconnection repeats the offer, and must not undo the choice.
    const occasion = `${state.attempt} ${state.offer}`;
    if (occasion !== this.#occasion) this.#perk = undefined;
    this.#occasion = occasion;
    this.#lastWeapon = state.weapon;
    this.#perkCards = offerCards(state, perks).map((card) => this.#listenTo(card));
    find(".offer", root).replaceChildren(find(".offer .ask", root), ...this.#perkCards);
    this.#showStep();
  }

  /** From the weapons to the perks, to choose again. */
  back() {
    const chosen = this.#perkCards.find((card) => card.dataset.perk === this.#perk);
    if (!chosen) return;
    this.#perk = undefined;
    this.#showStep();
    chosen.focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} guarded Whether the screen is still fading in over the level.
   */
  keyDown(event, guarded) {
    const cards = this.#perkDue ? this.#perkCards : this.#weaponCards;
    const at = cards.findIndex((card) => card.hasAttribute("data-accept"));
    const numbered = cards.find((_, index) => event.code === `Digit${index + 1}`);
    const action = actionFor(get("bindings"), event.code);
    const step =
      Number(action === "right" || action === "down") -
      Number(action === "left" || action === "up");
    const elsewhere = event.target instanceof Element && event.target.closest(".leave, .chosen");
    if (numbered || (event.key === "Enter" && !elsewhere)) {
      event.preventDefault();
      // The weapons are known by heart, but nobody has yet seen which perks are on offer.
      if (!event.repeat && !(guarded && this.#perkDue)) this.#take(numbered ?? cards[at]);
    } else if (step && !event.repeat && !guarded) {
      event.preventDefault();
      cards[(at + step + cards.length) % cards.length].focus();
    }
  }

  get #perkDue() {
    return this.#perkCards.length > 0 && !this.#perk;
  }

  /** @param {HTMLElement} card */
  #listenTo(card) {
    card.addEventListener("focus", () => this.#select(card));
    card.addEventListener("click", ({ detail }) => {
      // The second half of a double click on a perk lands on the weapon that has replaced it.
      if (detail !== 2 || !this.#perk) this.#take(card);
    });
    return card;
  }

  /** @returns {HTMLElement} The card that Enter would take. */
  #showStep() {
    const root = this.#root;
    show(find(".offer", root), this.#perkDue);
    show(find(".weapons", root), !this.#perkDue);
    show(find(".chosen", root), Boolean(this.#perk));
    if (this.#perk) showChosen(find(".chosen", root), this.#perk, this.#arena.perks);
    const cards = this.#perkDue ? this.#perkCards : this.#weaponCards;
    const first = cards.find((card) => card.dataset.weapon === this.#lastWeapon) ?? cards[0];
    this.#select(first);
    return first;
  }

  /** @param {HTMLElement} chosen */
  #select(chosen) {
    for (const card of [...this.#perkCards, ...this.#weaponCards]) {
      card.toggleAttribute("data-accept", card === chosen);
    }
  }

  /** @param {HTMLElement} card */
  #take(card) {
    const { perk, weapon } = card.dataset;
    if (perk) {
      this.#perk = perk;
      this.#requests.cue("perk");
      this.#showStep().focus({ preventScroll: true });
    } else {
      this.#select(card);
      this.#requests.pick(/** @type {WeaponName} */ (weapon), this.#perk);
    }
  }
}
