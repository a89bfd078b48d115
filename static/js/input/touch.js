/** Twin sticks that appear under the thumbs, and the kit's slots as buttons. */

import { noteDevice } from "./device.js";
import { followWaitingThumbs } from "./waiting-thumbs.js";

const TRAVEL = 48;
const DEAD_ZONE = 0.14;
/** A lighter tilt of the right stick only aims. */
const FIRING_TILT = 0.62;

class Stick {
  tilt = { x: 0, y: 0 };
  /** @type {number | null} */
  finger = null;
  #origin = { x: 0, y: 0 };
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {PointerEvent} event */
  grab(event) {
    this.finger = event.pointerId;
    this.#origin = { x: event.clientX, y: event.clientY };
    this.#element.classList.add("held");
    this.drag(event);
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const x = (event.clientX - this.#origin.x) / TRAVEL;
    const y = (event.clientY - this.#origin.y) / TRAVEL;
    const length = Math.hypot(x, y);
    const scale = length < DEAD_ZONE ? 0 : 1 / Math.max(length, 1);
    this.tilt = { x: x * scale, y: y * scale };
    const { style } = this.#element;
    style.left = `${this.#origin.x}px`;
    style.top = `${this.#origin.y}px`;
    style.setProperty("--knob", `${this.tilt.x * TRAVEL}px ${this.tilt.y * TRAVEL}px`);
  }

  letGo() {
    this.finger = null;
    this.tilt = { x: 0, y: 0 };
    this.#element.classList.remove("held");
    for (const name of ["left", "top", "--knob"]) this.#element.style.removeProperty(name);
  }
}

export class Touch {
  #move;
  #aim;
  #wiring;

  /**
   * @param {import("./device.js").Wiring} wiring
   * @param {{move: HTMLElement, aim: HTMLElement}} sticks
   */
  constructor(wiring, sticks) {
    this.#wiring = wiring;
    this.#move = new Stick(sticks.move);
    this.#aim = new Stick(sticks.aim);
    addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#lift(event.pointerId));
    addEventListener("pointercancel", (event) => this.#lift(event.pointerId));
    addEventListener("blur", () => {
      wiring.switches.releaseAll((source) => source.startsWith("finger "));
      for (const stick of [this.#move, this.#aim]) stick.letGo();
    });
    followWaitingThumbs(wiring.live, (event) => this.#grab(event));
  }

  get move() {
    return this.#move.tilt;
  }

  get aim() {
    return this.#aim.tilt;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.pointerType === "mouse" || !(event.target instanceof Element)) return;
    noteDevice("touch");
    if (!this.#wiring.live()) return;
    event.preventDefault(); // Or the browser follows a tap with a mouse click, which would fire.
    const action = /** @type {import("../settings/bindings.js").Action | undefined} */ (
      event.target.closest("[data-action]")?.getAttribute("data-action")
    );
    if (action === "pause") this.#wiring.onPause();
    else if (action) this.#wiring.switches.press(`finger ${event.pointerId}`, action);
    else this.#grab(event);
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    const stick = event.clientX < innerWidth / 2 ? this.#move : this.#aim;
    if (stick.finger === null) stick.grab(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (event.pointerId === this.#move.finger) this.#move.drag(event);
    if (event.pointerId !== this.#aim.finger) return;
    this.#aim.drag(event);
    const { switches } = this.#wiring;
    const source = `finger ${event.pointerId}`;
    if (Math.hypot(this.aim.x, this.aim.y) >= FIRING_TILT) switches.press(source, "fire");
    else switches.release(source);
  }

  /** @param {number} finger */
  #lift(finger) {
    this.#wiring.switches.release(`finger ${finger}`);
    for (const stick of [this.#move, this.#aim]) if (stick.finger === finger) stick.letGo();
  }
}
