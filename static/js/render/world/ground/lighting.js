/** Lamplight and the shade at the foot of walls, baked into the floor. */

import { Brush } from "../../engine/brush.js";
import { wallLamps } from "./masonry.js";

const DENSITY = 1 / 5;

/**
 * @param {import("./site.js").Site} site
 * @param {import("./ground.js").Theme} theme
 */
export function applyLighting(site, theme) {
  const { width, height, walls } = site;
  const light = new Brush(width, height, DENSITY).box(0, 0, width, height, theme.ambient);
  const sconces = wallLamps(site).map(({ x, y }) => (
    { x, y: y + 14, radius: 270, colour: theme.wall.lamp, power: 0.75 }
  ));

  light.context.globalCompositeOperation = "screen";
  for (const lamp of [...site.lamps, ...sconces]) {
    const { x, y, radius } = lamp;
    const pool = new Brush(radius * 2, radius * 2, DENSITY);
    pool.context.translate(radius - x, radius - y);
    pool.glow(x, y, radius, lamp.colour, lamp.power);
    Object.assign(pool.context, { globalCompositeOperation: "destination-out", fillStyle: "#000" });
    pool.context.fill(walls.shadows(lamp, radius));
    light.context.drawImage(pool.canvas, x - radius, y - radius, radius * 2, radius * 2);
  }

  light.context.globalCompositeOperation = "source-over";
  // Pits keep their own colours, so that no lamp makes one rival the enemy.
  light.context.fillStyle = "#808080";
  light.context.fill(site.region("~"));
  const solids = site.region("#o");
  Object.assign(light.context, { fillStyle: "#262626", shadowColor: "#000000a0" });
  for (const [shadowOffsetX, shadowOffsetY, shadowBlur] of [[0, 0, 5], [2.5, 3.5, 2]]) {
    Object.assign(light.context, { shadowOffsetX, shadowOffsetY, shadowBlur });
    light.context.fill(solids);
  }

  // Mid grey leaves the floor as painted: lamps brighten it, and shade darkens it.
  const { context } = site.brush;
  context.globalCompositeOperation = "hard-light";
  context.globalAlpha = 0.5;
  context.drawImage(light.canvas, 0, 0, width, height);
  context.globalAlpha = 1;
  context.globalCompositeOperation = "source-over";
}
