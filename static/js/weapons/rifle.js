import { strand } from "../audio/strands.js";
import { GUNMETAL, INK, STEEL } from "../render/engine/colour.js";

/** @type {import("./index.js").WeaponArt} */
export const rifle = {
  icon: "M6 12h20l3-2h9V6h16v4h34V7h3v6h21v3H90v3H64l4 14h-9l-5-13h-8l-4 10h-7l2-11H24L6 25z",
  paint(brush, colour) {
    brush.box(30, -1.6, 15, 3.2, STEEL).edge(INK, 1.2).box(42, -2.6, 5, 5.2, GUNMETAL, 1);
    brush.shape([20, 2, 25, 2, 28, 10, 23, 11], STEEL).edge(INK, 1.2);
    brush.box(9, -3.4, 25, 6.8, "#566172", 2).edge(INK, 1.4).box(16, -1, 14, 2, colour);
  },
  muzzle: 47,
  kick: 0.14,
  shot: [strand("bandpass", 2600, 500, 0.16, 0.8), strand("triangle", 240, 60, 0.14, 0.55)],
};
