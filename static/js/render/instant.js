/** What every part of the stage is handed, to draw one frame. */

import { ahead } from "../geometry.js";
import { haze } from "./world/sprites/lights.js";

/** @import { ArenaMap, ClientData, LevelSpec } from "../types.js" */

/**
 * @typedef {object} Instant
 * @property {import("./stage.js").Frame} frame
 * @property {ClientData} arena
 * @property {ClientData["rules"]} rules
 * @property {ArenaMap} map
 * @property {LevelSpec} level
 * @property {number} stepEarshot How far running is heard in this level.
 * @property {boolean} scored Whether a misread earns points.
 * @property {boolean} showdown
 * @property {import("./engine/stamps.js").Sprite} enemyBody In its look.
 * @property {number} lull 1 between fights, easing to 0 while the enemy is in sight.
 * @property {string} shadow The name of the player's shadow that fights, if one does.
 * @property {"player" | "enemy"} shadowIs Whose body the shadow has.
 * @property {import("./world/walls.js").Walls} walls
 * @property {import("./engine/camera.js").Camera} camera
 * @property {import("./overlay/hud-boxes.js").Box[]} covers What the page lays over the picture.
 * @property {import("../geometry.js").Spot | null} cursor The mouse, in CSS pixels, if it aims.
 * @property {import("../palette.js").Palette} colours
 * @property {number} time Seconds, for animation.
 * @property {number} step Seconds since the last frame.
 * @property {boolean} calm Whether the player asked for reduced motion.
 * @property {import("./engine/pen.js").Pen} floor Under the fog.
 * @property {import("./engine/pen.js").Pen} actors Over the fog.
 * @property {import("./engine/pen.js").Pen} air Over the actors.
 * @property {import("./engine/pen.js").Pen} screen Over all, in CSS pixels.
 */

/**
 * A wave from 0 to 1 and back, which holds still under reduced motion.
 * @param {Instant} instant
 * @param {number} rate Beats a second.
 */
export function pulse({ time, calm }, rate) {
  return calm ? 0.5 : 0.5 + Math.sin(time * rate * 2 * Math.PI) / 2;
}

/**
 * Lettering at a point of the world, the same size on every screen.
 * @param {Instant} instant
 * @param {string} text
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {import("./engine/pen.js").TextStyle} [style]
 */
export function caption({ camera, screen }, text, colour, x, y, style) {
  if (!camera.shows(x, y, 60)) return;
  const at = camera.toScreen(x, y);
  screen.text(text, colour, at.x, at.y, style);
}

/**
 * The name of a thing that can be used, which steps back during a fight.
 * @type {(instant: Instant, text: string, colour: string, x: number, y: number) => void}
 */
export function signpost(instant, text, colour, x, y) {
  if (instant.lull) caption(instant, text, colour, x, y, { alpha: instant.lull });
}

/**
 * Colour round the rim of the screen, as deep as a share of its shorter side.
 * @type {(instant: Instant, colour: string, alpha: number, share?: number) => void}
 */
export function tintEdges({ screen, camera }, colour, alpha, share = 0.13) {
  const middle = { x: camera.width / 2, y: camera.height / 2 };
  const depth = Math.min(camera.width, camera.height) * share;
  for (let side = 0; side < 4; side++) {
    const angle = (side * Math.PI) / 2;
    const [out, span] = side % 2 ? [middle.y, camera.width] : [middle.x, camera.height];
    const pose = { angle, alpha, length: depth / 32, scale: span / 32 };
    screen.stamp(haze, colour, ahead(middle, angle, out - depth / 2), pose);
  }
}
