/** The two fighters from above, and what they hold. They differ in outline as well as colour. */

import { WEAPONS } from "../../../weapons/index.js";
import { blend, faded, GUNMETAL, HEALTH, INK, shade, STEEL, WHITE } from "../../engine/colour.js";

/** @import { Brush } from "../../engine/brush.js" */
/** @import { Sprite } from "../../engine/stamps.js" */
/** @import { Who } from "../../../types.js" */

/** @type {Record<Who, Sprite>} */
export const BODIES = {
  player: {
    size: [52, 52],
    paint(brush, colour) {
      const suit = blend(colour, "#16202e", 0.62);
      brush.box(-20, -10, 12, 20, GUNMETAL, 4).edge(INK, 1.6).box(-17.5, -6, 2.5, 12, colour, 1);
      brush.oval(-2, 0, 11.5, 18, suit).edge(INK, 1.8);
      for (const side of [-1, 1]) {
        const y = side * 14;
        const pad = brush.fade(0, y - 6, 0, y + 6, shade(colour, 0.25), shade(colour, -0.3));
        brush.oval(-1, y, 8.5, 6.5, pad).edge(INK, 1.6);
      }
      brush.disc(0, 0, 10.5, brush.fade(-8, -8, 8, 8, WHITE, "#93a7ba")).edge(INK, 1.6);
      brush.box(-10, -1.8, 11, 3.6, shade(colour, -0.15));
      brush.ring(0, 0, 7, INK, 6, -1.15, 1.15).ring(0, 0, 7.3, colour, 2.8, -0.95, 0.95);
    },
  },
  enemy: {
    size: [60, 60],
    paint(brush, colour) {
      const fins = [-8, -9, -23, -12, -17, 0, -23, 12, -8, 9];
      const chest = [-13, -10, -3, -18, 8, -11, 14, 0, 8, 11, -3, 18, -13, 10];
      const pads = [-1, 1].map((s) => [-15, s * 23, 3, s * 20, 10, s * 12, 0, s * 8, -9, s * 11]);
      rim(colour, (paint, width) => {
        for (const part of [fins, chest, ...pads]) brush.shape(part, paint).edge(paint, width);
      });
      for (const part of [fins, chest]) brush.shape(part, shade(colour, -0.15));
      for (const pad of pads) brush.shape(pad, colour).edge(shade(colour, -0.45), 1);
      brush.shape([-9, -5, -3, -9, 7, -7, 12, 0, 7, 7, -3, 9, -9, 5], "#26232a").edge(INK, 1.2);
      brush.line([-7, -4, -3, -7, 6, -5], "#5c5763", 1.4).box(-8, -1.2, 7, 2.4, colour);
      brush.glow(5, 0, 12, colour, 0.8).disc(5, 0, 4.4, colour).disc(5.6, 0, 2.2, WHITE);
    },
  },
};

/**
 * A white-hot edge inside a black one, which shows on a ground of any colour or lightness. Nothing
 * but the enemy has it.
 * @type {(colour: string, outline: (paint: string, width: number) => void) => void}
 */
function rim(colour, outline) {
  outline(INK, 9);
  outline(shade(colour, 0.82), 5);
}

/** @type {[x: number, y: number, rx: number, ry: number][]} The player's chest, pads and helmet. */
const PLAYER_PARTS = [
  [-2, 0, 11.5, 18], [-1, -14, 8.5, 6.5], [-1, 14, 8.5, 6.5], [0, 0, 10.5, 10.5],
];

/** @type {Sprite} A player's own outline, burnt black, in the enemy's colour. */
export const shadowBody = {
  size: [72, 60],
  paint(brush, colour) {
    const soot = blend(colour, "#07060b", 0.9);
    for (const y of [-11, 0, 11]) {
      const smoke = brush.fade(-16, 0, -35, 0, colour, faded(colour, 0.1));
      brush.shape([-8, y - 8, -35, y * 1.6, -8, y + 8], smoke);
    }
    rim(colour, (paint, width) => {
      for (const part of PLAYER_PARTS) brush.oval(...part, paint).edge(paint, width + 2.5);
    });
    for (const part of PLAYER_PARTS) brush.oval(...part, soot).edge(colour, 2.2);
    brush.glow(6, 0, 11, colour, 0.7).ring(0, 0, 6, WHITE, 2.6, -0.95, 0.95);
  },
};

/** @type {Sprite} A figure of the player, as its owner sees it: glassy, like a hologram. */
export const ghostBody = {
  size: [88, 52],
  paint(brush, colour) {
    const glass = shade(colour, -0.55);
    brush.box(-20, -10, 12, 20, glass, 4).edge(colour, 1.6);
    brush.line([0, 14, 11, 12, 18, 0, 14, -12, 0, -14], colour, 2).line([12, 0, 42, 0], colour, 4);
    for (const part of PLAYER_PARTS) brush.oval(...part, glass).edge(colour, 1.8);
    brush.ring(0, 0, 7, WHITE, 2.6, -0.95, 0.95);
    brush.context.globalCompositeOperation = "destination-out";
    for (let x = -22; x < 44; x += 5) brush.box(x, -26, 1.6, 52, faded(INK, 0.7));
  },
};

/** @type {Sprite} */
export const boot = {
  size: [18, 12],
  paint: (brush) => brush.box(-7, -4, 14, 8, "#1d222b", 4).edge(INK, 1.4),
};

/** @type {(brush: Brush, colour: string, grip: number) => void} */
function arms(brush, colour, grip) {
  const sleeve = blend(colour, "#16181e", 0.55);
  for (const points of [[0, 14, 11, 12, 16, 3], [0, -14, 14, -12, grip, -3]]) {
    brush.line(points, INK, 8.5).line(points, sleeve, 5.5);
    brush.disc(points[4], points[5], 4, shade(colour, -0.1)).edge(INK, 1.4);
  }
}

/** @param {(weapon: import("../../../weapons/index.js").WeaponArt) => Sprite} make */
function eachWeapon(make) {
  return Object.fromEntries(Object.entries(WEAPONS).map(([name, weapon]) => [name, make(weapon)]));
}

export const HELD = eachWeapon((weapon) => ({
  size: [126, 42],
  paint(brush, colour) {
    arms(brush, colour, 27);
    weapon.paint(brush, colour);
  },
}));

export const LOOSE = eachWeapon((weapon) => ({
  size: [56, 26],
  paint(brush, colour) {
    brush.at(-(weapon.muzzle + 9) / 2, 0, 0, () => weapon.paint(brush, colour));
  },
}));

/** @type {Sprite} It spans the angle that the plate really covers. */
export const plate = {
  size: [68, 64],
  paint(brush, colour) {
    const half = Math.PI / 3;
    brush.ring(0, 0, 27, INK, 8.5, -half - 0.05, half + 0.05);
    brush.ring(0, 0, 27, STEEL, 5.5, -half, half);
    brush.ring(0, 0, 28.6, colour, 2.2, -half, half);
    for (const seam of [-0.55, 0.55]) brush.at(0, 0, seam, () => brush.line([24, 0, 30, 0], INK));
  },
};

/** @type {Sprite} */
export const heldMedkit = {
  size: [68, 42],
  paint(brush, colour) {
    arms(brush, colour, 20);
    brush.box(15, -9, 16, 18, "#eef5f2", 3).edge(INK, 1.4);
    brush.box(21, -6, 4, 12, shade(HEALTH, -0.35)).box(17, -2, 12, 4, shade(HEALTH, -0.35));
  },
};

/** @type {Sprite} */
export const bubble = {
  size: [76, 76],
  paint(brush, colour) {
    const corners = [0, 1, 2, 3, 4, 5].map((i) => (i * Math.PI) / 3);
    const outline = corners.flatMap((angle) => [Math.cos(angle) * 35, Math.sin(angle) * 35]);
    brush.shape(outline, faded(colour, 0.14)).edge(faded(colour, 0.25), 6).edge(colour, 2);
  },
};
