/** Listening for the key or mouse button that a player wants to bind. */

import { swallow } from "../dom.js";

/**
 * The left button is how people back out, and how they double-click, so it counts only on a
 * button that asks for it.
 * @param {HTMLElement} slot The button that is waiting.
 * @param {HTMLElement} leftClick
 * @returns {Promise<string | null>} Its code, or null if the player turned to something else.
 */
export function nextPress(slot, leftClick) {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  return new Promise((resolve) => {
    /** @param {string | null} code */
    const finish = (code) => {
      listening.abort();
      resolve(code);
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      swallow(event);
      if (!event.repeat) finish(event.code);
    };
    /** @param {PointerEvent} event */
    const onPointer = (event) => {
      if (event.button || event.target === leftClick) {
        swallow(event);
        swallowRestOfClick();
        finish(`Mouse${event.button}`);
      } else if (event.target !== slot) {
        finish(null);
      }
    };
    addEventListener("keydown", onKey, options);
    addEventListener("pointerdown", onPointer, options);
    slot.addEventListener("blur", () => finish(null), options);
  });
}

/** The click that chose a mouse button must not also press what lies under it. */
function swallowRestOfClick() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, swallow, options);
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => listening.abort(), options);
  }
  addEventListener("pointerup", () => setTimeout(() => listening.abort()), options);
}
