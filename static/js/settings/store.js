/** The player's settings, kept in this browser and shared between its tabs. */

import { areBindings, DEFAULT_BINDINGS, withoutReserved } from "./bindings.js";

const KEY = "memorium.settings";
const VERSION = 1;

/**
 * @typedef {object} Settings
 * @property {number} volume 0 to 1.
 * @property {number} music 0 to 1, of the volume.
 * @property {number} shake 0 to 1.
 * @property {"system" | "reduced" | "full"} motion
 * @property {"standard" | "colour-blind"} palette
 * @property {boolean} fullscreen Whether a level starts in fullscreen.
 * @property {boolean} readout Whether ping and frame rate are shown.
 * @property {boolean} speech Whether the enemy's lines are shown.
 * @property {import("./bindings.js").Bindings} bindings
 * @property {string[]} learned The lessons that need not be taught again.
 */

/** @type {Settings} */
const DEFAULTS = {
  volume: 0.7,
  music: 0.7,
  shake: 0.6,
  motion: "system",
  palette: "standard",
  fullscreen: false,
  readout: false,
  speech: true,
  bindings: DEFAULT_BINDINGS,
  learned: [],
};

/** @param {unknown} value */
const isShare = (value) => typeof value === "number" && value >= 0 && value <= 1;

/** @type {Record<keyof Settings, (value: unknown) => boolean>} */
const VALID = {
  volume: isShare,
  music: isShare,
  shake: isShare,
  motion: (value) => value === "system" || value === "reduced" || value === "full",
  palette: (value) => value === "standard" || value === "colour-blind",
  fullscreen: (value) => typeof value === "boolean",
  readout: (value) => typeof value === "boolean",
  speech: (value) => typeof value === "boolean",
  bindings: areBindings,
  learned: Array.isArray,
};

const systemMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Set<() => void>} */
const listeners = new Set();
let settings = load();

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @returns {Settings[Name]}
 */
export function get(name) {
  return settings[name];
}

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export function set(name, value) {
  settings = { ...settings, [name]: value };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings }));
  } catch {
    // Storage is blocked or full: the setting still holds until this page closes.
  }
  announce();
}

/** @param {() => void} refresh Called now, and after any setting changes in this tab or another. */
export function keepCurrent(refresh) {
  refresh();
  listeners.add(refresh);
}

/** The player's choice, or else the system's. */
export function reducedMotion() {
  return settings.motion === "system" ? systemMotion.matches : settings.motion === "reduced";
}

/** @returns {Settings} What was stored, with the default for anything missing or damaged. */
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const sound = Object.entries(VALID).filter(([name, valid]) => valid(stored[name]));
    const kept = Object.fromEntries(sound.map(([name]) => [name, stored[name]]));
    return { ...DEFAULTS, ...kept, bindings: withoutReserved(kept.bindings ?? DEFAULT_BINDINGS) };
  } catch {
    return DEFAULTS;
  }
}

function announce() {
  for (const listener of listeners) listener();
}

systemMotion.addEventListener("change", announce);
addEventListener("storage", (event) => {
  if (event.key !== KEY && event.key !== null) return;
  settings = load();
  announce();
});
