/** The kind of device that the player last used. Styles follow it as `<html data-device>`. */

/** @typedef {"keyboard" | "touch" | "gamepad"} Device */

/**
 * What every device feeds.
 * @typedef {object} Wiring
 * @property {import("./switches.js").Switches} switches
 * @property {() => boolean} live Whether input belongs to the level rather than to a menu.
 * @property {() => void} onPause
 */

/** @type {Device} */
let current = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
document.documentElement.dataset.device = current;

export function deviceInUse() {
  return current;
}

/** @param {Device} device */
export function noteDevice(device) {
  if (device !== current) document.documentElement.dataset.device = current = device;
}
