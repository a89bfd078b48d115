/** Perks between levels: those on offer, those held, and those just earned. */

import { make } from "../dom.js";
import { perkIcon } from "../hud/perk-icon.js";

/** @import { State } from "../net/protocol.js" */
/** @typedef {import("../types.js").ClientData["perks"]} Perks */

/** @type {(state: Pick<State, "offer" | "answered" | "earned">, perks: Perks) => HTMLElement[]} */
export function offerCards({ offer, answered, earned }, perks) {
  return offer.map((name, at) => {
    const edge = make("span", { className: "edge" }, perks[name].text);
    if (earned.includes(name)) edge.prepend(make("span", { className: "is-player" }, "New. "));
    if (answered.includes(name)) {
      edge.append(" ", make("span", { className: "answered is-memory" }, "It is ready for this."));
    }
    const card = make(
      "button",
      { type: "button", className: "card" },
      perkIcon(name),
      make("span", { className: "name" }, perks[name].title),
      edge,
      make(
        "span",
        { className: "keys", ariaHidden: "true" },
        make("kbd", { className: "accept" }),
        make("kbd", { className: "number" }, String(at + 1)),
      ),
    );
    card.dataset.perk = name;
    return card;
  });
}

/** @type {(element: HTMLElement, names: string[], perks: Perks) => void} */
export function showHeld(element, names, perks) {
  element.replaceChildren(...names.map((name) => perkIcon(name, perks[name].title)));
}

/** @type {(list: HTMLElement, names: string[], perks: Perks) => void} */
export function explainHeld(list, names, perks) {
  list.replaceChildren(
    ...names.map((name) => make("li", {}, perkIcon(name, perks[name].title), perks[name].text)),
  );
}

/** @type {(element: HTMLElement, names: string[], perks: Perks) => void} */
export function showEarned(element, names, perks) {
  const earned = names.map((name) => make("span", {}, perkIcon(name), perks[name].title));
  const heading = names.length > 1 ? "Perks unlocked: " : "Perk unlocked: ";
  element.replaceChildren(...(names.length ? [heading, ...earned] : []));
}

/** @type {(button: HTMLElement, name: string, perks: Perks) => void} */
export function showChosen(button, name, perks) {
  button.replaceChildren(perkIcon(name), perks[name].title, make("u", {}, "Change"));
}
