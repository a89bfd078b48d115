/** How each weapon looks, sounds and feels. What it does is the server's to say. */

import { railgun } from "./railgun.js";
import { rifle } from "./rifle.js";
import { shotgun } from "./shotgun.js";

/**
 * @typedef {object} WeaponArt
 * @property {string} icon Its outline from the side: an SVG path in a box of 120 by 36.
 * @property {import("../render/engine/stamps.js").Sprite["paint"]} paint It from above, pointing
 *   east from a carrier at the origin.
 * @property {number} muzzle How far ahead of the carrier's centre it ends.
 * @property {number} kick How hard a shot shakes the screen, from 0 to 1.
 * @property {import("../audio/synth.js").Strand[]} shot Its sound.
 */

/** @type {Record<import("../types.js").WeaponName, WeaponArt>} */
export const WEAPONS = { rifle, shotgun, railgun };
