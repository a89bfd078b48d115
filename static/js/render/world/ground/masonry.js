/** Walls, given height by a south face that stays inside the tile that blocks. */

import { faded, INK, shade } from "../../engine/colour.js";

/** @import { Block, Site } from "./site.js" */

const FACE = 15;

/** The middles of the wall faces that carry a lamp, the same on both halves of the map. */
export function wallLamps(/** @type {Site} */ site) {
  const { tile, width } = site;
  return site.tiles("#")
    .filter(({ x, y }) => site.at(x, y + tile) === ".")
    .filter(({ x, y }) => (Math.min(x, width - tile - x) / tile + (y / tile) * 2) % 5 === 2)
    .map(({ x, y }) => ({ x: x + tile / 2, y: y + tile }));
}

/**
 * @param {Site} site
 * @param {import("./ground.js").Theme} theme
 */
export function raiseWalls(site, theme) {
  const { brush, tile } = site;
  const { top, face, rim, lamp } = theme.wall;
  const half = tile / 2;
  brush.context.fillStyle = top;
  brush.context.fill(site.region("#"));
  for (const block of site.blocks("#")) {
    const meetsFloor = site.at(block.x + block.w / 2, block.y + block.h) !== "#";
    theme.roof(site, { ...block, h: block.h - (meetsFloor ? FACE : 0) });
  }

  site.borders("#", (facing) => {
    if (facing !== "south") brush.box(-half, 0, tile, 4, shade(rim, facing === "east" ? -0.3 : 0));
  });
  site.borders("#", (facing) => {
    if (facing !== "south") return;
    brush.box(-half, 0, tile, FACE, brush.fade(0, 0, 0, FACE, shade(face, -0.5), face));
    brush.box(-half, FACE - 1, tile, 3, shade(rim, -0.12));
    for (const x of [-half, 0]) brush.box(x, 0, 1.2, FACE - 1, faded(INK, 0.45));
    brush.box(-half, FACE / 2 - 1, tile, 1, faded(INK, 0.3));
  });
  site.borders("#", () => brush.box(-half - 1, -1, tile + 2, 2, INK));

  for (const { x, y } of wallLamps(site)) {
    brush.box(x - 13, y - 11, 26, 8, INK, 2).glow(x, y - 4, 40, lamp, 0.35);
    brush.box(x - 11, y - 9, 22, 4, shade(lamp, 0.7), 2);
  }
  fadeRim(site);
}

/**
 * A squat box that fills its block, so that what looks like cover is cover.
 * @param {Site} site
 * @param {Block} block
 * @param {string} colour
 * @returns {Block} Its lid.
 */
export function plinth({ brush }, { x, y, w, h }, colour) {
  const lid = h - 10;
  brush.box(x, y, w, h, shade(colour, -0.55), 5).edge(INK, 2);
  brush.box(x + 1, y + 1, w - 2, lid, shade(colour, 0.22), 4);
  brush.box(x + 3, y + 3, w - 5, lid - 3, colour, 3);
  return { x, y, w, h: lid };
}

/**
 * Paint along the longer axis of a block, with the origin at its centre.
 * @type {(site: Site, block: Block, paint: (length: number, breadth: number) => void) => void}
 */
export function lengthwise({ brush }, { x, y, w, h }, paint) {
  const angle = h > w ? Math.PI / 2 : 0;
  brush.at(x + w / 2, y + h / 2, angle, () => paint(Math.max(w, h), Math.min(w, h)));
}

/** The outer wall sinks into the dark beyond the map. */
function fadeRim(/** @type {Site} */ { brush, width, height }) {
  const depth = 34;
  const sides = [[0, 0, width], [width, 0, height], [width, height, width], [0, height, height]];
  sides.forEach(([x, y, length], quarter) => {
    brush.at(x, y, (quarter * Math.PI) / 2, () => {
      brush.box(0, 0, length, depth, brush.fade(0, 0, 0, depth, INK, faded(INK, 0)));
    });
  });
}
