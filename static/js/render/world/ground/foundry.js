/** The foundry: riveted plate, soot, pipework and cooling slag. Red and orange are the enemy's. */

import { faded, INK, shade } from "../../engine/colour.js";
import { lengthwise, plinth } from "./masonry.js";

/** @import { Block, Site } from "./site.js" */

const PLATE = "#544841";
const EMBER = "#c9a079";
/** @type {[offset: number, bore: number, metal: string][]} */
const PIPES = [[-5, 10, "#6f5d50"], [7, 6, "#65605e"]];

/** @type {import("./ground.js").Theme} */
export const foundry = {
  fog: "#0b0607",
  ambient: "#575050",
  stencil: "#f0dccb",
  wall: { top: "#2b2424", face: "#52423a", rim: "#857569", lamp: "#c9b29c" },

  floor(site) {
    const { brush } = site;
    for (const { x, y } of site.grid(100)) plate(site, x, y);
    for (const { x, y } of site.scatter(".", 0.1)) {
      brush.glow(x, y, site.roll(30, 90), site.pick(["#120b08", "#120b08", "#5e4632"]), 0.35);
    }
    for (const y of [125, site.height - 125]) track(site, y);
    for (const { x, y } of site.scatter(".", 0.016)) grate(site, x, y);
    for (const { x, y } of site.scatter(".", 0.07)) {
      for (let lumps = 5; lumps > 0; lumps--) {
        site.blot(x + site.roll(-18, 18), y + site.roll(-18, 18), site.roll(1, 3.5), "#2a211e", 5);
      }
    }
    site.grit(0.16);
  },

  pits(site) {
    const { brush, tile } = site;
    for (const { x, y, w, h } of site.blocks("~")) {
      brush.box(x - 11, y - 11, w + 22, h + 22, "#1c1513", 3);
    }
    site.borders("~", () => {
      for (let x = -tile / 2; x < tile / 2; x += tile / 3) {
        brush.shape([x, -2, x + 6, -10, x + 14, -10, x + 8, -2], "#7a6c5c");
      }
    });
    brush.within(site.region("~"), () => {
      brush.box(0, 0, site.width, site.height, "#6e3f16");
      for (const { x, y } of site.scatter("~", 1)) {
        brush.glow(x + site.roll(-14, 14), y + site.roll(-14, 14), 44, "#e8ad5c", 0.75);
        site.lamps.push({ x, y, radius: 200, colour: EMBER, power: 0.12 });
        site.twinkles.push({
          x, y, width: 40, height: 40, colour: "#8a5a24", rate: site.roll(1, 2), alpha: 0.2,
        });
      }
      // The heat shows only between the plates of its crust.
      for (const { x, y } of site.grid(tile / 3)) {
        if (site.at(x + 8, y + 8) !== "~") continue;
        const crust = site.pick(["#17110f", "#1f1714", "#261c18"]);
        site.blot(x + site.roll(6, 11), y + site.roll(6, 11), site.roll(8, 12), crust, 6);
      }
      site.borders("~", (facing) => {
        const depth = facing === "north" ? 20 : 9;
        const wall = brush.fade(0, 0, 0, depth, "#1a0805", faded("#1a0805", 0));
        brush.box(-tile / 2, 0, tile, depth, wall);
      });
    });
  },

  roof(site, top) {
    const { brush } = site;
    lengthwise(site, top, (length, breadth) => {
      const end = length / 2 - 9;
      if (breadth > 60) return fan(site, breadth / 2 - 10);
      for (const [y, bore, metal] of PIPES) {
        const tones = [shade(metal, 0.2), shade(metal, -0.6)];
        const sheen = brush.fade(0, y - bore / 2, 0, y + bore / 2, ...tones);
        brush.box(-end, y - bore / 2, end * 2, bore, sheen, 3);
        for (let x = -end + 6; x < end - 4; x += 44) {
          brush.box(x, y - bore / 2 - 1.5, 4, bore + 3, shade(metal, -0.25), 1).edge(INK, 0.6);
        }
      }
    });
  },

  prop(site, block) {
    if (block.w > site.tile && block.h > site.tile) furnace(site, block);
    else if (block.w > site.tile) ingots(site, block);
    else crucible(site, block);
  },
};

/** @type {(site: Site, x: number, y: number) => void} */
function plate(site, x, y) {
  const { brush } = site;
  const colour = shade(PLATE, site.roll(-0.13, 0.03));
  brush.box(x, y, 100, 100, shade(PLATE, -0.45)).box(x + 1, y + 1, 98, 98, colour, 2);
  brush.line([x + 2, y + 98, x + 2, y + 2, x + 98, y + 2], "#ffffff12");
  if (site.roll() < 0.3) {
    for (let i = 0; i < 49; i++) {
      const [left, top] = [x + 17 + (i % 7) * 11, y + 17 + Math.floor(i / 7) * 11];
      const lean = i % 2 ? 1 : -1;
      brush.line([left - 3, top - 3 * lean, left + 3, top + 3 * lean], "#ffffff14", 1.8);
    }
  }
  for (const [dx, dy] of [[8, 8], [92, 8], [8, 92], [92, 92]]) {
    brush.disc(x + dx + 0.6, y + dy + 0.8, 2.2, "#00000060").disc(x + dx, y + dy, 1.7, "#7d6c62");
  }
}

/** Rails for the ore carts, sunk in the floor. */
function track(/** @type {Site} */ { brush, width }, /** @type {number} */ y) {
  brush.box(0, y - 18, width, 36, "#00000030");
  for (let x = 6; x < width; x += 25) brush.box(x, y - 16, 8, 32, "#352a25", 1);
  for (const rail of [y - 11, y + 8]) {
    brush.box(0, rail, width, 4, "#241c19").box(0, rail, width, 2, "#83746b");
  }
}

/** @type {(site: Site, x: number, y: number) => void} */
function grate(site, x, y) {
  const { brush } = site;
  brush.box(x - 20, y - 20, 40, 40, "#1b1210", 3).edge("#6b5a50", 1.5).glow(x, y, 22, EMBER, 0.45);
  for (let bar = -16; bar < 18; bar += 6) brush.box(x + bar, y - 19, 3, 38, "#3a2f2a");
  site.lamps.push({ x, y, radius: 90, colour: EMBER, power: 0.3 });
}

/** @type {(site: Site, radius: number) => void} */
function fan({ brush }, radius) {
  brush.disc(0, 0, radius, "#120e0e").edge("#5d504a", 3).glow(0, 0, radius, EMBER, 0.35);
  for (let blade = 0; blade < 6; blade++) {
    brush.at(0, 0, (blade * Math.PI) / 3, () => {
      brush.shape([0, 0, radius - 4, -radius * 0.3, radius - 3, radius * 0.22], "#4a403c");
    });
  }
  brush.disc(0, 0, radius * 0.24, "#75655c").edge(INK);
}

/** @type {(site: Site, block: Block) => void} */
function furnace(site, block) {
  const { brush } = site;
  const lid = plinth(site, block, "#5b504c");
  const [x, y] = [lid.x + lid.w / 2, lid.y + lid.h / 2 + 1];
  brush.disc(x + 2, y + 3, 39, "#00000050");
  const dome = brush.fade(x - 30, y - 30, x + 30, y + 30, "#a08a7c", "#3a302c");
  brush.disc(x, y, 38, dome).edge(INK, 1.5);
  for (let bolt = 0; bolt < 12; bolt++) {
    brush.at(x, y, (bolt * Math.PI) / 6, () => brush.disc(32, 0, 2, "#241c1a"));
  }
  brush.disc(x, y, 25, "#2b1c12").edge(INK, 3).glow(x, y, 30, EMBER);
  for (const bar of [-14, -5, 5, 14]) brush.box(x + bar - 2, y - 23, 4, 46, "#211613", 2);
  brush.box(x - 22, block.y + block.h - 7, 44, 4, EMBER, 2);
  site.twinkles.push({ x, y, width: 60, height: 60, colour: EMBER, rate: 2.3, alpha: 0.2 });
}

/** @type {(site: Site, block: Block) => void} */
function ingots(site, block) {
  const { x, y, w, h } = plinth(site, block, "#4c3a2d");
  for (let left = x + 7; left < x + w - 14; left += 14.6) {
    const metal = shade("#9a9490", site.roll(-0.3, 0));
    site.brush.box(left, y + 6, 12.5, h - 10, shade(metal, -0.35), 1.5).edge(INK, 0.8);
    site.brush.box(left + 2, y + 8, 8, h - 15, metal, 1);
  }
  site.brush.box(x + 3, y + h / 2 - 1, w - 6, 3, "#2a201b");
}

/** @type {(site: Site, block: Block) => void} */
function crucible(site, block) {
  const lid = plinth(site, block, "#5b504c");
  const [x, y] = [lid.x + lid.w / 2, lid.y + lid.h / 2 + 1];
  site.brush.box(x - 21, y - 3, 42, 6, "#2a2220", 2).disc(x, y, 16, "#8f7c70").edge(INK, 1.5);
  site.brush.disc(x, y, 11, "#1f1510").glow(x, y, 13, EMBER, 0.6);
  site.blot(x - 2, y + 1, 6, "#2b110b", 6);
}
