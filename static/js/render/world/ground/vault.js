/** The vault: polished slate, stacks of files and racks, and loose paper. */

import { faded, INK, shade } from "../../engine/colour.js";
import { lengthwise, plinth } from "./masonry.js";

/** @import { Site } from "./site.js" */

const SLATE = "#434d72";
const INLAY = "#aab8f0";
const BINDINGS = ["#56618f", "#7580ab", "#3c4470", "#9aa3c2", "#4f4a80", "#39587c"];

/** @type {import("./ground.js").Theme} */
export const vault = {
  fog: "#04050e",
  ambient: "#4c5062",
  stencil: "#d5ddff",
  wall: { top: "#151a2e", face: "#39436e", rim: "#8792c4", lamp: "#929fd6" },

  floor(site) {
    const { brush, tile } = site;
    for (const { x, y } of site.grid()) {
      const colour = shade(SLATE, ((x + y) % (tile * 2) ? -0.1 : 0) + site.roll(-0.04, 0.02));
      const polish = brush.fade(x, y, x + tile, y + tile, shade(colour, 0.035), colour);
      brush.box(x, y, tile, tile, shade(SLATE, -0.4)).box(x + 0.7, y + 0.7, 48.6, 48.6, polish);
    }
    for (const { x, y } of site.grid(tile * 2)) {
      brush.shape([x - 5, y, x, y - 5, x + 5, y, x, y + 5], "#66729f");
    }
    for (const { x, y } of site.scatter(".", 0.2)) site.crack(x, y, "#ffffff0b");
    skirting(site);
    seal(site, ...site.map.crate);
    for (const { x, y } of site.scatter(".", 0.045)) {
      for (let sheets = site.roll(0, 3); sheets > 0; sheets--) {
        paper(site, x + site.roll(-18, 18), y + site.roll(-18, 18));
      }
    }
    site.grit(0.06);
  },

  roof(site, top) {
    lengthwise(site, top, (length, breadth) => {
      const shelves = Math.max(1, Math.round((breadth - 12) / 26));
      const depth = (breadth - 12) / shelves;
      const bays = Math.max(1, Math.round((length - 12) / 46));
      const span = (length - 12) / bays;
      for (let i = 0; i < shelves * bays; i++) {
        const x = 7 - length / 2 + (i % bays) * span;
        const y = 7 - breadth / 2 + Math.floor(i / bays) * depth;
        site.brush.box(x, y, span - 2, depth - 2, "#0a0d1a", 1.5).edge("#2a3252");
        (site.roll() < 0.7 ? files : rack)(site, x + 2, y + 2, span - 6, depth - 6);
      }
    });
    if (site.roll() < 0.8) {
      const [x, y] = [top.x + site.roll(12, top.w - 12), top.y + site.roll(12, top.h - 12)];
      const rate = site.roll(2, 5);
      site.twinkles.push({ x, y, width: 8, height: 8, colour: INLAY, rate, alpha: 1 });
    }
  },

  prop(site, block) {
    const { brush } = site;
    const lid = plinth(site, block, "#6c769f");
    const [x, y] = [lid.x + lid.w / 2, lid.y + lid.h / 2 + 1];
    brush.box(x - 19, y - 15, 38, 30, "#12162a", 3).edge(INK);
    for (const reel of [x - 9, x + 9]) {
      brush.disc(reel, y - 2, 8, "#b4bcdc").disc(reel, y - 2, 2, INK);
      for (const turn of [0, 2.1, 4.2]) brush.ring(reel, y - 2, 5, "#2a3050", 3, turn, turn + 1);
    }
    brush.box(x - 15, y + 9, 30, 2.5, INLAY, 1);
  },
};

/** A bright line let into the floor beside every wall. */
function skirting(/** @type {Site} */ site) {
  const { brush } = site;
  const blocks = site.blocks("#");
  for (const [out, paint] of /** @type {const} */ ([[12, "#6570a3"], [10.5, "#2d3454"]])) {
    for (const { x, y, w, h } of blocks) {
      brush.box(x - out, y - out, w + out * 2, h + out * 2, paint);
    }
  }
}

/** @type {(site: Site, x: number, y: number) => void} */
function seal(site, x, y) {
  const { brush } = site;
  const paint = faded(INLAY, 0.3);
  brush.disc(x, y, 96, "#2c3354").edge(paint, 3).ring(x, y, 76, paint).ring(x, y, 44, paint, 2);
  for (let mark = 0; mark < 48; mark++) {
    brush.at(x, y, (mark * Math.PI) / 24, () => {
      brush.line([mark % 6 ? 84 : 44, 0, 92, 0], paint, mark % 6 ? 1 : 2);
    });
  }
  site.lamps.push({ x, y, radius: 300, colour: "#b9a8ff", power: 0.45 });
}

/** @type {(site: Site, x: number, y: number) => void} */
function paper(site, x, y) {
  const { brush } = site;
  brush.at(x, y, site.roll(0, 6.3), () => {
    brush.box(-5, -7, 12, 16, "#00000030");
    brush.box(-6, -8, 12, 16, shade("#8c95b5", site.roll(-0.2, 0)));
    for (let y = -5; y < 6; y += 3) brush.box(-4, y, site.roll(4, 8), 1, "#454d70");
  });
}

/** @type {(site: Site, x: number, y: number, w: number, h: number) => void} */
function files(site, x, y, w, h) {
  for (let left = x; left < x + w - 4; ) {
    const [spine, short] = [site.roll(3, 6), site.roll(0, 4)];
    if (site.roll() < 0.9) {
      site.brush.box(left, y + short, spine - 0.8, h - short, shade(site.pick(BINDINGS), -0.15));
      site.brush.box(left + 0.6, y + h - 6, spine - 2, 2, "#d5ddff60");
    }
    left += spine;
  }
}

/** @type {(site: Site, x: number, y: number, w: number, h: number) => void} */
function rack(site, x, y, w, h) {
  for (let top = y; top < y + h - 3; top += 6) {
    site.brush.box(x, top, w, 4.6, "#252c4a").box(x + 2, top + 1.8, w * 0.5, 1, INK);
    for (const lamp of [4, 9]) {
      site.brush.disc(x + w - lamp, top + 2.3, 1.2, site.pick(["#c9d4ff", "#9d8cff", "#39436e"]));
    }
  }
}
