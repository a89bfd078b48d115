/** Colours, all written as #rrggbb. Those that carry the game's identity are in css/tokens.css. */

export const INK = "#05070a";
export const WHITE = "#ffffff";
export const HEALTH = "#6ef0a8";
export const SHIELD = "#c9b8ff";
export const FLAME = "#ff8a4a";
export const HAZARD = "#9fd63a";
export const GUNMETAL = "#2b313b";
export const STEEL = "#b4bfcc";

/** @param {string} colour */
export const toNumber = (colour) => parseInt(colour.slice(1), 16);

/** @param {string} colour */
const channels = (colour) => [16, 8, 0].map((shift) => (toNumber(colour) >> shift) & 255);

/** @type {(colour: string, alpha: number) => string} */
export const faded = (colour, alpha) => `rgba(${channels(colour).join()},${alpha})`;

/** @type {(from: string, to: string, share: number) => string} */
export function blend(from, to, share) {
  const target = channels(to);
  const mixed = channels(from).map((value, i) => Math.round(value + (target[i] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** Toward white for a positive amount, toward black for a negative one. */
export function shade(/** @type {string} */ colour, /** @type {number} */ amount) {
  return blend(colour, amount > 0 ? WHITE : "#000000", Math.abs(amount));
}
