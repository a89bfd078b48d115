/** The reservoir: weathered concrete, moss, pumps and open water. */

import { faded, INK, shade } from "../../engine/colour.js";
import { lengthwise, plinth } from "./masonry.js";

/** @import { Site } from "./site.js" */

const CONCRETE = "#505a55";
const MOSS = ["#3f5a38", "#4c6a3e", "#34492f"];

/** @type {import("./ground.js").Theme} */
export const reservoir = {
  fog: "#030a0c",
  ambient: "#626b6a",
  stencil: "#f2f7f0",
  wall: { top: "#6f7973", face: "#3c4641", rim: "#98a299", lamp: "#9db8a6" },

  floor(site) {
    const { brush } = site;
    for (const { x, y } of site.grid(200, 130)) {
      brush.box(x, y, 200, 130, shade(CONCRETE, -0.4));
      brush.box(x + 1, y + 1, 198, 128, shade(CONCRETE, site.roll(-0.11, 0.03)));
      brush.line([x + 2, y + 128, x + 2, y + 2, x + 198, y + 2], "#ffffff14");
      if (site.roll() < 0.45) moss(site, x + site.roll(0, 200), y, 26, 3);
    }
    for (const { x, y } of site.scatter(".", 0.1)) {
      brush.glow(x, y, site.roll(40, 110), site.pick(["#1e2c28", "#2c4028", "#7d877e"]), 0.24);
    }
    for (const { x, y } of site.scatter(".", 0.08)) site.crack(x, y, "#1f282580", 1.2);
    for (const { x, y } of site.grid(50, site.height)) {
      for (const line of [100, site.height - 100]) brush.box(x + 10, y + line, 28, 4, "#e8efe630");
    }
    for (const { x, y } of site.scatter(".", 0.022)) puddle(site, x, y);
    for (const { x, y } of site.scatter(".", 0.012)) drain(site, x, y);
    site.borders("#", () => site.roll() < 0.4 && moss(site, site.roll(-20, 20), -4, 20, 7));
    site.grit(0.15);
  },

  pits(site) {
    const { brush, tile } = site;
    const half = tile / 2;
    for (const { x, y, w, h } of site.blocks("~")) {
      brush.box(x - 11, y - 11, w + 22, h + 22, "#2c3532", 3);
    }
    for (const { x, y, w, h } of site.blocks("~")) {
      brush.box(x - 9.5, y - 9.5, w + 19, h + 19, "#6c766f", 2);
    }
    site.borders("~", () => brush.box(-half, -10, 1, 10, "#2c3532").box(0, -10, 1, 10, "#2c3532"));
    brush.within(site.region("~"), () => {
      brush.box(0, 0, site.width, site.height, "#0d4650");
      const waves = site.scatter("~", 1);
      for (const { x, y } of waves) {
        brush.glow(x, y, site.roll(50, 100), site.pick(["#04222e", "#177078"]), 0.45);
      }
      for (const { x, y } of waves) ripples(site, x, y);
      site.borders("~", (facing) => {
        brush.box(-half, 0, tile, 24, brush.fade(0, 0, 0, 24, "#02141a99", "#02141a00"));
        const bank = facing === "north" ? 12 : 2;
        brush.box(-half, 0, tile, bank, brush.fade(0, 0, 0, bank, "#3f4a46", "#1b2c28"));
        brush.box(-half, bank, tile, 1.5, "#a8e0d860");
      });
    });
  },

  roof(site, top) {
    const { brush } = site;
    lengthwise(site, top, (length, breadth) => {
      const [end, side] = [length / 2 - 9, breadth / 2 - 9];
      brush.box(-end, -side, end * 2, side * 2, "#5f6963", 2).edge("#4f5954", 1.5);
      for (let x = -end + 7; x < end - 3; x += 8) {
        brush.box(x, -side + 3, 2, side * 2 - 6, "#48524d");
      }
      for (let x = -end; x < end; x += 70) {
        if (site.roll() < 0.5) moss(site, x + site.roll(6, 24), site.pick([-side, side]), 12, 4);
      }
    });
  },

  prop(site, block) {
    const { brush, tile } = site;
    const lid = plinth(site, block, "#46705f");
    const y = lid.y + lid.h / 2 + 1;
    const pipe = brush.fade(0, y - 6, 0, y + 6, "#aebab4", "#3c4844");
    brush.box(lid.x + 4, y - 6, lid.w - 8, 12, pipe, 2);
    for (let x = lid.x + tile / 2; x < lid.x + lid.w; x += tile) {
      brush.disc(x, y, 16, "#22382f").edge(INK, 1.5).ring(x, y, 11, "#dfe6df", 3);
      for (const turn of [0.4, 1.45, 2.5]) {
        brush.at(x, y, turn, () => brush.line([-11, 0, 11, 0], "#dfe6df", 1.8));
      }
      brush.disc(x, y, 3.5, "#8c968f").edge(INK);
    }
  },
};

/** @type {(site: Site, x: number, y: number, wide: number, tall: number) => void} */
function moss(site, x, y, wide, tall) {
  for (let tufts = 16; tufts > 0; tufts--) {
    const [dx, dy] = [site.roll(-wide, wide) * site.roll(), site.roll(-tall, tall)];
    site.brush.disc(x + dx, y + dy, site.roll(1.2, 4.2), faded(site.pick(MOSS), 0.8));
  }
}

/** @type {(site: Site, x: number, y: number) => void} */
function puddle(site, x, y) {
  const path = new Path2D();
  for (let lobes = 5; lobes > 0; lobes--) {
    const [lobeX, lobeY, size] = [x + site.roll(-22, 22), y + site.roll(-9, 9), site.roll(9, 22)];
    path.moveTo(lobeX + size, lobeY);
    path.ellipse(lobeX, lobeY, size, size * 0.6, 0, 0, 2 * Math.PI);
  }
  site.brush.within(path, () => {
    const sky = site.brush.fade(x - 20, y - 20, x + 20, y + 20, "#1d383c70", "#7fa8a850");
    site.brush.box(x - 50, y - 30, 100, 60, sky);
  });
}

/** @type {(site: Site, x: number, y: number) => void} */
function drain({ brush }, x, y) {
  brush.glow(x, y, 44, "#2a2418", 0.5).disc(x, y, 14, "#414a46").edge("#222a27", 2);
  for (const slot of [-8, -4, 0, 4, 8]) {
    const half = 11 - Math.abs(slot) / 2;
    brush.box(x + slot - 1, y - half, 2, half * 2, "#111816", 1);
  }
}

/** @type {(site: Site, x: number, y: number) => void} */
function ripples(site, x, y) {
  for (let crests = 3; crests > 0; crests--) {
    const [left, top, phase] = [x + site.roll(-34, 10), y + site.roll(-25, 25), site.roll(0, 6)];
    const points = Array.from({ length: site.roll(6, 14) }, (_, i) => (
      [left + i * 3, top + Math.sin(i * 0.8 + phase) * 1.5]
    ));
    site.brush.line(points.flat(), faded("#8fe0dc", site.roll(0.06, 0.24)), 1.3);
  }
  if (site.roll() > 0.5) return;
  const [glint, rate] = [{ x, y: y + site.roll(-8, 16) }, site.roll(0.8, 1.8)];
  site.twinkles.push({ ...glint, width: 24, height: 3, colour: "#bff5ee", rate, alpha: 0.6 });
}
