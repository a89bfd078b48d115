/** What to call a control when telling the player about it. */

import { get } from "../settings/store.js";
import { deviceInUse } from "./device.js";
import { PAD_BUTTONS } from "./gamepad.js";

/** @type {Record<string, string>} */
const NAMES = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Escape: "Esc",
  ShiftLeft: "Shift",
  ShiftRight: "Right Shift",
  Mouse0: "Click",
  Mouse1: "Middle click",
  Mouse2: "Right click",
  Mouse3: "Mouse back",
  Mouse4: "Mouse forward",
};

/** @type {Map<string, string>} The letter printed at each place, where the browser will say. */
let layout = new Map();

/** Resolves once `keyName` knows the keyboard's layout, or that it cannot. */
export const layoutKnown = (async () => {
  /** @type {{getLayoutMap: () => Promise<Map<string, string>>} | undefined} */
  const keyboard = Reflect.get(navigator, "keyboard");
  layout = (await keyboard?.getLayoutMap().catch(() => null)) ?? layout;
})();

/** @param {string} code */
export function keyName(code) {
  const known = NAMES[code] ?? layout.get(code)?.toUpperCase();
  return known ?? code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

/** @param {import("../settings/bindings.js").Action} action */
export function keyFor(action) {
  return keyName(get("bindings")[action].find(Boolean) ?? "Unbound");
}

/**
 * @param {import("../settings/bindings.js").Action} action
 * @returns {string} Its key or button on the device in use; empty on a touch screen.
 */
export function controlName(action) {
  if (deviceInUse() === "touch") return "";
  if (deviceInUse() === "gamepad") return PAD_BUTTONS[action]?.name ?? "";
  return keyFor(action);
}
