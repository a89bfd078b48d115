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
      switches.release(`key ${event.code}`);
      // macOS reports no key as released while Cmd is down. Any still held will repeat.
      if (event.key === "Meta") switches.releaseAll((source) => source.startsWith("key "));
    });
    // What is let go in another window is never reported.
    addEventListener("blur", () => this.#letGo());
    // Mouse events, because pointer events report only the first of two buttons held together.
    addEventListener("mousedown", (event) => {
      const onControl = event.target instanceof Element && event.target.closest("button, a");
      if (live() && !onControl) this.#press("mouse", `Mouse${event.button}`, event);
    });
    addEventListener("mouseup", (event) => {
      switches.release(`mouse Mouse${event.button}`);
      if (live()) event.preventDefault(); // The side buttons would leave the page.
    });
    addEventListener("contextmenu", (event) => {
      if (live()) event.preventDefault();
      else this.#letGo(); // The browser's own menu keeps releases to itself.
    });
    addEventListener("pointermove", (event) => this.#point(event));
    addEventListener("pointerdown", (event) => this.#point(event));
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.metaKey || event.ctrlKey || event.altKey) return; // Meant for the browser.
    noteDevice("keyboard");
    this.#press("key", event.code, event);
  }

  /**
   * A key that goes down in a menu counts if it is still held when play begins.
   * @param {"key" | "mouse"} device
   * @param {string} code
   * @param {KeyboardEvent | MouseEvent} event
   */
  #press(device, code, event) {
    const { switches, live, onPause } = this.#wiring;
    const action = actionFor(get("bindings"), code);
    if (!action) return;
    if (action !== "pause") switches.press(`${device} ${code}`, action);
    if (!live() || event.defaultPrevented) return;
    event.preventDefault();
    if (action === "pause" && !("repeat" in event && event.repeat)) onPause();
  }

  #letGo() {
    this.#wiring.switches.releaseAll((source) => /^(key|mouse) /.test(source));
  }

  /** @param {PointerEvent} event */
  #point(event) {
    if (event.pointerType !== "mouse") return;
    this.cursor = { x: event.clientX, y: event.clientY };
    // Browsers also report a move when the page changes under a resting mouse.
    if (event.movementX || event.movementY || event.buttons) noteDevice("keyboard");
  }
}
