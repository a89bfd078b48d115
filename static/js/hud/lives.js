import { make } from "../dom.js";

/**
 * @param {HTMLElement} element
 * @param {number} left
 * @param {number} total
 */
export function showLives(element, left, total) {
  element.ariaLabel = `${left} of ${total} lives left`;
  const pips = Array.from({ length: total }, (_, at) =>
    make("i", { className: at < left ? "" : "spent" }),
  );
  element.replaceChildren(...pips);
}
