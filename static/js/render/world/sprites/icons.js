/** Signs, each about 20 px across and legible on any ground. */

import { faded, INK } from "../../engine/colour.js";

/** @import { Brush } from "../../engine/brush.js" */
/** @import { Sprite } from "../../engine/stamps.js" */

/** @type {(paint: Sprite["paint"]) => Sprite} */
const icon = (paint) => ({ size: [28, 28], paint });

/** @type {(brush: Brush, colour: string) => void} */
function eye(brush, colour) {
  brush.line([-10, 0, -5, -5, 0, -6, 5, -5, 10, 0, 5, 5, 0, 6, -5, 5, -10, 0], colour, 1.8);
  brush.disc(0, 0, 3, colour);
}

export const ICONS = {
  medkit: icon((brush, colour) => brush.box(-2.5, -8, 5, 16, colour).box(-8, -2.5, 16, 5, colour)),
  belief: icon(eye),
  jam: icon((brush, colour) => brush.shape([3, -10, -7, 2, -1, 2, -3, 10, 7, -2, 1, -2], colour)),
  done: icon((brush, colour) => brush.line([-7, 0, -2, 5, 7, -5], colour, 3)),
  core: icon((brush, colour) => brush.shape([0, -8, 7, 0, 0, 8, -7, 0], colour)),
  exit: icon((brush, colour) => {
    for (const y of [-7, 0]) brush.line([-7, y + 6, 0, y, 7, y + 6], colour, 2.6);
  }),
  enemy: icon((brush, colour) => brush.ring(0, 0, 7, colour, 2).disc(0, 0, 3.5, colour)),
  steps: icon((brush, colour) => {
    for (const [x, y] of [[-4, 1], [4, -4]]) {
      brush.oval(x, y, 2.8, 4.4, colour).disc(x, y + 7, 2.2, colour);
    }
  }),
  shot: icon((brush, colour) => {
    const points = Array.from({ length: 14 }, (_, i) => {
      const [angle, out] = [(i * Math.PI) / 7, i % 2 ? 4 : 9.5];
      return [Math.cos(angle) * out, Math.sin(angle) * out];
    });
    brush.shape(points.flat(), colour);
  }),
  reload: icon((brush, colour) => {
    brush.ring(0, 0, 6.5, colour, 2.4, 0.5, 5.2).shape([1, -10, 9, -4, 0, -1], colour);
  }),
  cross: icon((brush, colour) => {
    for (const s of [-7, 7]) brush.line([-7, s, 7, -s], INK, 6);
    for (const s of [-6, 6]) brush.line([-6, s, 6, -s], colour, 3);
  }),
  deaf: icon((brush, colour) => {
    brush.shape([-10, -3, -6, -3, 0, -8, 0, 8, -6, 3, -10, 3], colour);
    for (const s of [-3.5, 3.5]) brush.line([3, s, 10, -s], colour, 2);
  }),
  noise: icon((brush, colour) => {
    brush.disc(-5, 0, 2.4, colour);
    for (const radius of [7, 12]) brush.ring(-5, 0, radius, colour, 2, -0.75, 0.75);
  }),
};

/** @type {Sprite} A dark ground for an icon. */
export const badge = {
  size: [34, 34],
  paint: (brush, colour) => brush.disc(0, 0, 14.5, faded(INK, 0.82)).edge(colour, 1.6),
};

/** @type {Sprite} Points east from the rim of a badge. */
export const pointer = {
  size: [56, 22],
  paint: (brush, colour) => brush.shape([17, -7, 26, 0, 17, 7, 19, 0], colour).edge(INK, 0.8),
};

/** @type {Sprite} One corner of a viewfinder, pointing east. */
export const bracket = {
  size: [26, 36],
  paint(brush, colour) {
    brush.line([-7, -13, 6, 0, -7, 13], faded(INK, 0.6), 6).edge(colour, 3);
  },
};

/** @type {Sprite} Lies 90 px east of whoever was hit. */
export const wound = {
  size: [44, 96],
  paint(brush, colour) {
    const fade = brush.fade(0, -44, 0, 44, faded(colour, 0), colour, colour, faded(colour, 0));
    brush.ring(-90, 0, 90, fade, 7, -0.5, 0.5).shape([2, -9, 16, 0, 2, 9], colour);
  },
};
