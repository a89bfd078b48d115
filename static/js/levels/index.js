/** How each kind of level is shown. What wins it is the server's to say. */

import { breach } from "./breach.js";
import { extraction } from "./extraction.js";
import { kill } from "./kill.js";
import { reckoning } from "./reckoning.js";

/** @import { ArenaMap, ClientData, LevelSpec, Snapshot } from "../types.js" */
/** @import { Instant } from "../render/instant.js" */

/** @typedef {{text: string, progress?: number, usable?: true}} Activity */

/**
 * @typedef {object} Target
 * @property {import("../geometry.js").Spot} at
 * @property {import("../render/engine/stamps.js").Sprite} icon
 * @property {string} colour
 */

/**
 * @typedef {object} LevelKind
 * @property {(picture: Snapshot, rules: ClientData["rules"]) => {text: string, steps: number[]}}
 *   objective What the HUD asks for, with how far along each step is, from 0 to 1.
 * @property {(instant: Instant) => Target[]} [targets] Where the goal wants the player now. These
 *   are ringed on the minimap, and arrows point to them.
 * @property {(instant: Instant) => void} [draw] What only this kind has in the world.
 * @property {(picture: Snapshot, map: ArenaMap, rules: ClientData["rules"]) => Activity | null}
 *   [activity] What the player is doing for the goal where they stand.
 */

/** @type {Record<LevelSpec["kind"], LevelKind>} */
export const LEVEL_KINDS = { kill, breach, extraction, reckoning };

/** @param {Instant} instant */
export function targets(instant) {
  return LEVEL_KINDS[instant.level.kind].targets?.(instant) ?? [];
}
