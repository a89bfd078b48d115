/** A gamepad in the standard mapping. */

import { deviceInUse, noteDevice } from "./device.js";
import { readPads } from "./pads.js";

/** @typedef {import("../settings/bindings.js").Action} Action */

const DEAD_ZONE = 0.2;
const FULL_TILT = 0.9;
/** A stick takes the aim from the mouse by moving this far, and not by lying tilted. */
const STIRRED = 0.1;
/** A and B also work the menus, and a press made there is not meant for the level. */
const MENU_ACTIONS = ["use", "mine"];

/** @type {Partial<Record<Action, {index: number, name: string}>>} */
export const PAD_BUTTONS = {
  fire: { index: 7, name: "RT" },
  dash: { index: 6, name: "LT" },
  reload: { index: 2, name: "X" },
  heal: { index: 3, name: "Y" },
  use: { index: 0, name: "A" },
  decoy: { index: 4, name: "LB" },
  grenade: { index: 5, name: "RB" },
  mine: { index: 1, name: "B" },
  pause: { index: 9, name: "Start" },
};

export class Pad {
  move = { x: 0, y: 0 };
  aim = { x: 0, y: 0 };
  /** @type {Set<Action>} */
  #down = new Set();
  /** Where the sticks were when they last moved. */
  #tilts = [0, 0, 0, 0];
  #wiring;

  /** @param {import("./device.js").Wiring} wiring */
  constructor(wiring) {
    this.#wiring = wiring;
    addEventListener("gamepaddisconnected", () => {
      if (wiring.live() && deviceInUse() === "gamepad") wiring.onPause();
    });
  }

  /** Gamepads send no events, so this must be called often. */
  poll() {
    const pads = readPads();
    this.move = strongest(pads, 0);
    this.aim = strongest(pads, 2);
    if (!pads.length && !this.#down.size) return;
    const tilts = [this.move.x, this.move.y, this.aim.x, this.aim.y];
    if (tilts.some((tilt, axis) => Math.abs(tilt - this.#tilts[axis]) > STIRRED)) {
      this.#tilts = tilts;
      if (tilts.some(Boolean)) noteDevice("gamepad");
    }
    for (const [action, { index }] of Object.entries(PAD_BUTTONS)) {
      const pressed = pads.some((pad) => pad.buttons[index]);
      this.#follow(/** @type {Action} */ (action), pressed);
    }
  }

  /**
   * @param {Action} action
   * @param {boolean} pressed
   */
  #follow(action, pressed) {
    const { switches, live, onPause } = this.#wiring;
    if (pressed === this.#down.has(action)) return;
    if (!pressed) {
      this.#down.delete(action);
      switches.release(`pad ${action}`);
      return;
    }
    this.#down.add(action);
    noteDevice("gamepad");
    if (action === "pause") onPause();
    else if (live() || !MENU_ACTIONS.includes(action)) switches.press(`pad ${action}`, action);
  }
}

/**
 * One stick of whichever pad tilts it, rising from nothing at the edge of the dead zone.
 * @param {import("./pads.js").Reading[]} pads
 * @param {number} axis
 */
function strongest(pads, axis) {
  for (const pad of pads) {
    const [x = 0, y = 0] = pad.axes.slice(axis);
    const tilt = Math.hypot(x, y);
    if (tilt <= DEAD_ZONE) continue;
    const scale = Math.min((tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1) / tilt;
    return { x: x * scale, y: y * scale };
  }
  return { x: 0, y: 0 };
}
