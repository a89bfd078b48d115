import { strand } from "../audio/strands.js";
import { INK, shade } from "../render/engine/colour.js";

/** @type {import("./index.js").WeaponArt} */
export const railgun = {
  icon:
    "M2 12h16l5-4h33l4 3h58v3H62v4h56v3H48l-4 2-3 9h-8l2-10H16L2 26z" +
    "M68 7h3v18h-3zM79 7h3v18h-3zM90 7h3v18h-3z",
  paint(brush, colour) {
    brush.box(26, -2, 30, 4, shade(colour, 0.3));
    for (const s of [-1, 1]) {
      brush.shape([22, s * 1.5, 60, s * 1.5, 55, s * 5, 22, s * 5], "#e4ebf3").edge(INK, 1.2);
    }
    brush.box(9, -4.5, 17, 9, "#566172", 2).edge(INK, 1.4);
    for (const x of [27, 34, 41]) brush.box(x, -6.5, 3.6, 13, colour, 1.5).edge(INK, 1);
  },
  muzzle: 60,
  kick: 0.6,
  shot: [
    strand("sawtooth", 2400, 70, 0.5, 0.35), strand("highpass", 5000, 900, 0.4, 0.4),
    strand("sine", 110, 34, 0.6, 0.8),
  ],
};
