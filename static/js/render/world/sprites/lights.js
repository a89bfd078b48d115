/** Light, smoke and the marks that they leave. */

import { faded, INK, shade, WHITE } from "../../engine/colour.js";

/** @import { Sprite } from "../../engine/stamps.js" */

/** @type {Sprite} */
export const glow = { size: [64, 64], paint: (brush, colour) => brush.glow(0, 0, 32, colour) };

/** @type {Sprite} Points east, with its head 32 px from its middle. */
export const streak = {
  size: [72, 14],
  paint(brush, colour) {
    const tail = brush.fade(-32, 0, 32, 0, faded(colour, 0), colour);
    brush.shape([-32, 0, 27, -3, 33, 0, 27, 3], tail).edge(faded(colour, 0.16), 5);
    brush.shape([0, 0, 27, -1.3, 31, 0, 27, 1.3], shade(colour, 0.85));
  },
};

/** @type {Sprite} Starts at its middle. */
export const flash = {
  size: [84, 40],
  paint(brush, colour) {
    const star = [0, 0, 5, -5, 15, -15, 14, -5, 40, 0, 14, 5, 15, 15, 5, 5];
    brush.shape(star, colour).shape(star.map((n) => n * 0.62), WHITE);
  },
};

/** @type {Sprite} */
export const shard = {
  size: [14, 10],
  paint: (brush, colour) => brush.shape([-6, -2, 1, -4, 6, 1, -2, 4], colour).edge(INK, 0.8),
};

/** @type {Sprite} */
export const casing = { size: [6, 4], paint: (brush, colour) => brush.box(-2, -1, 4, 2, colour) };

/** @type {Sprite} */
export const scorch = {
  size: [96, 96],
  paint(brush, colour) {
    brush.glow(0, 0, 46, colour, 0.9);
    for (let ray = 0; ray < 17; ray++) {
      const length = 28 + ((ray * 7) % 5) * 4;
      brush.at(0, 0, ray * 2.4, () => brush.shape([6, -3, length, 0, 6, 3], faded(colour, 0.3)));
    }
  },
};

/** @type {Sprite} Dense along its east side: stretched, it tints one edge of the screen. */
export const haze = {
  size: [32, 32],
  paint(brush, colour) {
    const stops = [0, 0.12, 0.45, 1].map((alpha) => faded(colour, alpha));
    brush.box(-16, -16, 32, 32, brush.fade(-16, 0, 16, 0, ...stops));
  },
};
