/** Keyboard and mouse. */

import { actionFor } from "../settings/bindings.js";
import { get } from "../settings/store.js";
import { noteDevice } from "./device.js";

export class Keyboard {
  /** @type {import("../geometry.js").Spot | null} In the window: the camera moves under it. */
  cursor = null;
  #wiring;

  /** @param {import("./device.js").Wiring} wiring */
  constructor(wiring) {
    this.#wiring = wiring;
    const { switches, live } = wiring;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => {
      switches.release(event.code);
      // macOS reports no key as released while Cmd is down. Any still held will repeat.
      if (event.key === "Meta") switches.releaseAll((source) => !source.startsWith("Mouse"));
    });
    // Mouse events, because pointer events report only the first of two buttons held together.
    addEventListener("mousedown", (event) => {
      const onControl = event.target instanceof Element && event.target.closest("button, a");
      if (live() && !onControl) this.#press(`Mouse${event.button}`, event);
    });
    addEventListener("mouseup", (event) => {
      switches.release(`Mouse${event.button}`);
      if (live()) event.preventDefault(); // The side buttons would leave the page.
    });
    addEventListener("contextmenu", (event) => {
      if (live()) event.preventDefault();
    });
    addEventListener("pointermove", (event) => this.#point(event));
    addEventListener("pointerdown", (event) => this.#point(event));
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.defaultPrevented || isShortcut(event)) return;
    noteDevice("keyboard");
    if (this.#wiring.live()) this.#press(event.code, event);
  }

  /**
   * @param {string} code
   * @param {KeyboardEvent | MouseEvent} event
   */
  #press(code, event) {
    const action = actionFor(get("bindings"), code);
    if (!action) return;
    event.preventDefault();
    if (action !== "pause") this.#wiring.switches.press(code, action);
    else if (!("repeat" in event && event.repeat)) this.#wiring.onPause();
  }

  /** @param {PointerEvent} event */
  #point(event) {
    if (event.pointerType !== "mouse") return;
    this.cursor = { x: event.clientX, y: event.clientY };
    // Browsers also report a move when the page changes under a resting mouse.
    if (event.movementX || event.movementY || event.buttons) noteDevice("keyboard");
  }
}

/**
 * Whether a key press is meant for the browser, as Ctrl+R is unless Ctrl is bound.
 * @param {KeyboardEvent} event
 */
function isShortcut(event) {
  /** @param {string} name */
  const free = (name) => !["Left", "Right"].some((side) => actionFor(get("bindings"), name + side));
  return event.metaKey || (event.ctrlKey && free("Control")) || (event.altKey && free("Alt"));
}
