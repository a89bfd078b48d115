/** What the gamepads' owners are doing with them, as opposed to what the gamepads report. */

/**
 * @typedef {object} Reading
 * @property {number[]} axes The left stick's two, then the right stick's.
 * @property {boolean[]} buttons
 */

/** An axis that has moved less than this since it was first seen is only drifting. */
const TOUCHED = 0.1;
/** Outside the standard mapping, an axis that rests this far over is a trigger. */
const TRIGGER_REST = 0.9;

/** Wheels, pedals and worn sticks rest off centre, and some devices hold a button for ever. */
class Wear {
  #rest;
  #stuck;
  /** @type {number[]} The axes that belong to sticks. */
  #sticks;
  /** @type {Set<number>} */
  #touched = new Set();

  /** @param {Gamepad} pad As it was first seen. */
  constructor({ axes, buttons, mapping }) {
    this.#rest = [...axes];
    this.#stuck = buttons.map(({ pressed }) => pressed);
    this.#sticks = [...axes.keys()].filter(
      (axis) => mapping === "standard" || axis < 2 || Math.abs(axes[axis]) < TRIGGER_REST,
    );
  }

  /** @type {(pad: Gamepad) => Reading} */
  read({ axes, buttons }) {
    return {
      axes: this.#sticks.map((axis) => {
        if (Math.abs(axes[axis] - this.#rest[axis]) > TOUCHED) this.#touched.add(axis);
        return this.#touched.has(axis) ? axes[axis] : 0;
      }),
      buttons: buttons.map(({ pressed }, at) => {
        this.#stuck[at] &&= pressed;
        return pressed && !this.#stuck[at];
      }),
    };
  }
}

/** @type {Map<string, Wear>} */
const known = new Map();

/** @returns {Reading[]} One for each gamepad that is plugged in. */
export function readPads() {
  // Some browsers offer no gamepads to a page served over plain HTTP.
  const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  if (!pads.length) known.clear();
  return pads.map((pad) => {
    const name = `${pad.index} ${pad.id}`;
    const wear = known.get(name) ?? new Wear(pad);
    known.set(name, wear);
    return wear.read(pad);
  });
}
