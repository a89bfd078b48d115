/** What every part of the stage is handed, to draw one frame. */

/** @import { ArenaMap, ClientData, LevelSpec } from "../types.js" */

/**
 * @typedef {object} Instant
 * @property {import("./stage.js").Frame} frame
 * @property {ClientData} arena
 * @property {ClientData["rules"]} rules
 * @property {ArenaMap} map
 * @property {LevelSpec} level
 * @property {number} stepEarshot How far running is heard in this level.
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
 * @param {{size?: number, alpha?: number}} [style]
 */
export function caption({ camera, screen }, text, colour, x, y, style) {
  if (!camera.shows(x, y, 60)) return;
  const at = camera.toScreen(x, y);
  screen.text(text, colour, at.x, at.y, style);
}
