/** Barrels and bells. Each fills its tile, and wears a target's corners while it can be shot. */

import { TURN } from "../../../geometry.js";
import { GUNMETAL, INK, shade, STEEL, WHITE } from "../../engine/colour.js";

/** @import { Brush } from "../../engine/brush.js" */
/** @import { Sprite } from "../../engine/stamps.js" */

const FLAME_SHAPE = [0, -10, 3, -4, 5, -6, 7, 2, 4, 8, -4, 8, -7, 2, -4, -4, -3, -1];
const CRACKS = [[-19, -9, -11, -5, -9, 3, -2, 4], [8, -19, 7, -9, 13, -2, 11, 9, 15, 15]];

/** @type {Sprite} What a prop stands on. It hides the block that the ground has there. */
export const pallet = {
  size: [56, 56],
  paint(brush, colour) {
    brush.box(-25, -25, 50, 50, "#14181f", 3).edge(INK, 2);
    for (let corner = 0; corner < 4; corner++) {
      const angle = (corner * TURN) / 4;
      brush.at(0, 0, angle, () => brush.line([13, 22.5, 22.5, 22.5, 22.5, 13], colour, 2.6));
    }
  },
};

/** @type {(brush: Brush, colour: string) => void} */
function drum(brush, colour) {
  brush.disc(0, 0, 21, shade(colour, -0.15)).edge(INK, 1.6);
  for (let stripe = 0; stripe < 8; stripe++) {
    const from = (stripe * TURN) / 8;
    brush.ring(0, 0, 17.5, INK, 6, from, from + TURN / 18);
  }
  brush.disc(0, 0, 13.5, GUNMETAL).edge(INK, 1.6).shape(FLAME_SHAPE, colour);
}

/** @type {Record<"intact" | "damaged" | "spent", Sprite>} */
export const BARREL = {
  intact: { size: [48, 48], paint: drum },
  damaged: {
    size: [56, 56],
    paint(brush, colour) {
      brush.oval(12, 19, 12, 7, colour).disc(24, 12, 3, colour);
      drum(brush, colour);
      for (const crack of CRACKS) brush.line(crack, INK, 4.5).edge(WHITE, 1.6);
    },
  },
  spent: {
    size: [48, 48],
    paint(brush, colour) {
      const torn = Array.from({ length: 18 }, (_, i) => {
        const [angle, out] = [(i * TURN) / 18, i % 2 ? 15 : 20 + (i % 3)];
        return [Math.cos(angle) * out, Math.sin(angle) * out];
      });
      brush.shape(torn.flat(), shade(colour, -0.3)).edge(INK, 1.4).disc(0, 0, 12, INK);
    },
  },
};

/** @type {Sprite} Seen from the side, which is how anyone knows a bell. */
export const bell = {
  size: [48, 48],
  paint(brush, colour) {
    const metal = brush.fade(-14, 0, 14, 0, colour, STEEL, shade(STEEL, -0.4));
    brush.ring(0, -16, 3.5, STEEL, 2).disc(0, 15, 4.5, STEEL).edge(INK, 1.4);
    const half = [[4, -14], [9, -10], [11, -2], [12, 5], [17, 10], [17, 13]];
    const outline = [...half, ...half.map(([x, y]) => [-x, y]).reverse()];
    brush.shape(outline.flat(), metal).edge(INK, 1.6).line([-13, 7, 13, 7], GUNMETAL, 1.4);
  },
};
