/** Things that stand on the floor. */

import { TURN } from "../../../geometry.js";
import { faded, INK, shade, WHITE } from "../../engine/colour.js";

/** @import { Sprite } from "../../engine/stamps.js" */

/** @type {Sprite} A console, whose screen's middle is 5 px above its own. */
export const terminal = {
  size: [64, 64],
  paint(brush, colour) {
    brush.box(-21, -17, 48, 44, "#00000050", 7).box(-23, -23, 46, 45, "#1a202b", 5).edge(INK, 2);
    brush.box(-22, -22, 44, 38, "#4a5568", 4).box(-18, -19, 36, 27, shade(colour, -0.82), 2);
    brush.edge(colour, 1.4);
    for (let key = -16; key < 16; key += 5.5) brush.box(key, 10.5, 4, 3, "#aab5c5", 0.8);
  },
};

/** @type {Sprite} */
export const crate = {
  size: [80, 60],
  paint(brush, colour) {
    brush.box(-31, -17, 68, 44, "#00000050", 6).box(-34, -22, 68, 44, "#1a202b", 4).edge(INK, 2);
    brush.box(-33, -21, 66, 37, "#586478", 3).box(-29, -17, 58, 29, "#11161e", 2);
    for (const x of [-34, 26]) for (const y of [-22, 13]) brush.box(x, y, 8, 4, colour, 1);
  },
};

/** @type {Sprite} */
export const core = {
  size: [44, 44],
  paint(brush, colour) {
    brush.disc(0, 0, 15, "#141b26").edge(INK, 2).glow(0, 0, 21, colour);
    brush.shape([0, -10, 9, 0, 0, 10, -9, 0], WHITE).edge(colour, 2);
    for (let claw = 0; claw < 3; claw++) {
      const from = (claw * TURN) / 3;
      brush.ring(0, 0, 15, INK, 7, from, from + 1.2).ring(0, 0, 15, "#c4cfdc", 4, from, from + 1.2);
    }
  },
};

/** @type {Sprite} Drawn with a radius of 80. */
export const exitPad = {
  size: [168, 168],
  paint(brush, colour) {
    brush.disc(0, 0, 80, faded(colour, 0.09)).edge(faded(colour, 0.8), 2);
    for (let mark = 0; mark < 12; mark++) {
      const from = (mark * TURN) / 12;
      brush.ring(0, 0, 72, faded(colour, 0.45), 6, from, from + 0.3);
    }
    for (const y of [-26, -6, 14]) {
      brush.line([-20, y + 18, 0, y, 20, y + 18], faded(colour, 0.6), 6);
    }
  },
};

/** @type {Record<"grenade" | "mine" | "decoy", Sprite>} */
export const DEVICES = {
  grenade: {
    size: [26, 22],
    paint(brush, colour) {
      brush.box(5, -3, 6, 6, "#b4bfcc", 1).edge(INK).oval(0, 0, 9, 7.5, "#39424f").edge(INK, 1.6);
      brush.box(-2, -7, 4, 14, colour).disc(-4, -3, 1.6, "#ffffff70");
    },
  },
  mine: {
    size: [38, 38],
    paint(brush, colour) {
      for (let leg = 0; leg < 3; leg++) {
        brush.at(0, 0, (leg * TURN) / 3, () => brush.box(6, -3, 11, 6, "#8793a3", 2).edge(INK));
      }
      brush.disc(0, 0, 12, "#2b313b").edge(INK, 1.8);
      brush.ring(0, 0, 8, colour, 1.6).disc(0, 0, 4, colour);
    },
  },
  decoy: {
    size: [28, 28],
    paint(brush, colour) {
      brush.box(-10, -10, 20, 20, "#39424f", 5).edge(INK, 1.6);
      brush.disc(0, 0, 7, INK).edge(colour, 1.6).disc(0, 0, 2.6, colour);
    },
  },
};
