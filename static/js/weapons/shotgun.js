import { click, strand } from "../audio/strands.js";
import { INK, STEEL } from "../render/engine/colour.js";

/** @type {import("./index.js").WeaponArt} */
export const shotgun = {
  icon: "M4 14l26-3h66v7H84v5H58v-4H42l-5 7h-7l1-5-27 6zM102 1l7 4v26l-7 4z",
  paint(brush, colour) {
    for (const y of [-5, 0]) brush.box(18, y, 21, 5, STEEL, 1.5).edge(INK, 1.3);
    brush.box(9, -5.5, 13, 11, "#566172", 2.5).edge(INK, 1.4).box(13, -3, 3, 6, colour);
  },
  muzzle: 39,
  kick: 0.42,
  shot: [
    strand("lowpass", 4200, 240, 0.45, 0.9), strand("sine", 140, 38, 0.3, 0.8),
    click(1500, 0.36), click(2100, 0.48),
  ],
};
