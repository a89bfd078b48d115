/** What each key and mouse button does. Keys are `KeyboardEvent.code`: a place, not a letter. */

export const ACTION_NAMES = {
  up: "Move up",
  left: "Move left",
  down: "Move down",
  right: "Move right",
  fire: "Fire",
  dash: "Dash",
  sneak: "Walk quietly",
  reload: "Reload",
  heal: "Heal",
  use: "Use",
  decoy: "Throw decoy",
  grenade: "Throw grenade",
  mine: "Plant mine",
  pause: "Pause",
};

/** @typedef {keyof typeof ACTION_NAMES} Action */
/** @typedef {Record<Action, [string, string]>} Bindings Two codes each; "" is unbound. */

export const ACTIONS = /** @type {Action[]} */ (Object.keys(ACTION_NAMES));

/** @type {Bindings} */
export const DEFAULT_BINDINGS = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
  fire: ["Mouse0", ""],
  dash: ["Space", ""],
  sneak: ["ShiftLeft", "ShiftRight"],
  reload: ["KeyR", ""],
  heal: ["KeyQ", ""],
  use: ["KeyE", ""],
  decoy: ["KeyF", ""],
  grenade: ["KeyG", ""],
  mine: ["KeyV", ""],
  pause: ["Escape", "KeyP"],
};

/** @type {[RegExp, string][]} Codes that cannot be bound, each with the reason. */
const RESERVED = [
  [/^Control/, "With Ctrl down, other keys work the browser: Ctrl+W closes the tab."],
  [/^Alt/, "With Alt down, other keys work the browser: Alt+D goes to the address bar."],
  [/^Meta/, "The system keeps that key, and those pressed with it."],
  [/Enter$/, "Enter works the menus."],
];

/**
 * @param {string} code
 * @returns {string | undefined} Why it cannot be bound.
 */
export function refusalOf(code) {
  return RESERVED.find(([codes]) => codes.test(code))?.[1];
}

/**
 * Stored bindings may hold a reserved key. Its slot goes back to the default, if that is free.
 * @param {Bindings} bindings
 * @returns {Bindings}
 */
export function withoutReserved(bindings) {
  const next = structuredClone(bindings);
  for (const action of ACTIONS) {
    DEFAULT_BINDINGS[action].forEach((usual, slot) => {
      if (refusalOf(next[action][slot])) next[action][slot] = actionFor(next, usual) ? "" : usual;
    });
  }
  return next;
}

/**
 * @param {Bindings} bindings
 * @param {string} code
 */
export function actionFor(bindings, code) {
  return code ? ACTIONS.find((action) => bindings[action].includes(code)) : undefined;
}

/**
 * Gives a code to an action. Whatever held it gets the displaced code, so a swap takes one step.
 * @param {Bindings} bindings
 * @param {Action} action
 * @param {number} slot
 * @param {string} code
 * @returns {Bindings}
 */
export function rebind(bindings, action, slot, code) {
  const next = structuredClone(bindings);
  const holder = actionFor(bindings, code);
  if (holder) next[holder][bindings[holder].indexOf(code)] = bindings[action][slot];
  next[action][slot] = code;
  return next;
}

/** @param {unknown} value */
export function areBindings(value) {
  return ACTIONS.every((action) => {
    const codes = Object(value)[action];
    return Array.isArray(codes) && codes.length === 2 && codes.every((c) => typeof c === "string");
  });
}
