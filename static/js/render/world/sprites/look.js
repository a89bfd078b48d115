/** The enemy's history on its body: gold kit for what it has learned, and scars for its defeats. */

import { palette } from "../../../palette.js";
import { FLAME, INK, STEEL, WHITE } from "../../engine/colour.js";
import { BODIES } from "./bodies.js";

/** @import { Palette } from "../../../palette.js" */
/** @import { Brush } from "../../engine/brush.js" */
/** @import { Sprite } from "../../engine/stamps.js" */

/**
 * Paints the `nth` of its kind, on a body that faces east.
 * @typedef {(brush: Brush, colours: Palette, nth: number) => void} Piece
 */

/** @type {(brush: Brush, points: number[], colour: string, width?: number) => Brush} */
const rod = (brush, points, colour, width = 2) =>
  brush.line(points, INK, width + 2).edge(colour, width);

/** @type {Record<string, Piece | undefined>} These reach out from under the body. */
const BEHIND = {
  dodge(brush, { memory }) {
    for (const s of [-1, 1]) brush.shape([-8, s * 7, -35, s * 16, -14, s * 17], memory).edge(INK);
  },
  terminal(brush, { memory }) {
    for (const line of [[-14, 14, -33, 26], [-27, 17, -22, 24], [-32, 21, -28, 27]]) {
      rod(brush, line, memory, 1.6);
    }
    brush.disc(-34, 26.5, 2.4, WHITE).edge(INK);
  },
  exit(brush, { memory }) {
    rod(brush, [-14, -14, -28, -23], memory, 2.4);
    brush.ring(-31, -25, 3.6, INK, 4.4).edge(memory, 2.2);
  },
  camp(brush, { memory }) {
    for (const y of [-6.5, 6.5, 0]) brush.disc(y ? -25 : -27, y, 3.4, memory).edge(INK, 1.2);
  },
  mines(brush, { memory }) {
    rod(brush, [4, 12, 19, 24], STEEL, 1.4).ring(22, 26, 4, INK, 4.2).edge(memory, 2);
  },
  perk(brush, { player }, nth) {
    const [x, y] = [-11 + nth * 11, 30 - nth * 2];
    if (nth < 2) brush.shape([x, y - 6, x + 4, y, x, y + 5, x - 4, y], player).edge(INK, 1.2);
  },
};

/** @type {Record<string, Piece | undefined>} */
const WORN = {
  lane: (brush, { memory }) => rod(brush, [0, -10, 16, -10], memory, 3).disc(16, -10, 2, WHITE),
  reload(brush, { memory }) {
    rod(brush, [2, 12, 6, 9, 11, 10, 13, 15], memory, 2.6).disc(7, 14, 1.6, memory);
  },
  footwork: (brush, { memory }) => brush.shape([-15, -3.5, -1, 0, -15, 3.5], memory).edge(INK),
  chase(brush, { memory }) {
    rod(brush, [-4, -4, 8, -19, 21, -19], memory, 1.2).glow(23, -18, 8, memory);
    brush.disc(23, -18, 2.6, WHITE).edge(memory, 1.2);
  },
  heal(brush, { memory }) {
    brush.ring(2, 0, 13, INK, 3.4, -0.5, 0.6).edge(memory, 1.6).disc(15, 8, 2.8, memory).edge(INK);
  },
  lesson(brush, { memory }, nth) {
    const [x, y] = [-9 + nth * 4.5, -17 + nth];
    if (nth < 3) rod(brush, [x - 1, y - 3, x + 2, y, x - 1, y + 3], memory, 1.4);
  },
};

/** @type {Record<string, Piece | undefined>} */
const MARKS = {
  rifle(brush, { text }) {
    for (const x of [-10, -5.5, -1]) brush.disc(x, 16.5 - x * 0.2, 1.6, INK).edge(text, 0.9);
  },
  shotgun(brush, { text }) {
    for (const [x, y] of [[-6, -4], [-3, -7], [0, -5], [-3, -3]]) brush.disc(x, y, 0.9, text);
  },
  railgun: (brush, { text }) => brush.line([-8, 7, 7, -8], text, 1.4),
  grenade(brush, { text }) {
    const torn = [-18, -18, -14, -19, -14, -22, -10, -21, -9, -25];
    brush.shape([...torn, -19, -26], INK).line(torn, text, 1.2);
  },
  mine(brush) {
    brush.box(-22, 4, 7, 7, STEEL, 1).edge(INK).disc(-20, 6, 0.8, INK).disc(-17, 9, 0.8, INK);
  },
  barrel: (brush) => brush.glow(-3, 8, 9, INK).disc(-5, 7, 1, FLAME).disc(-1, 9, 0.9, FLAME),
  misread: (brush) => brush.line([3, -6, 6, -2, 4, 1, 8, 6], INK, 1.4),
  terminals(brush, { player }) {
    for (const y of [-3, -9]) {
      rod(brush, [-15, y, -19, y - 2, -22, y], STEEL, 1).disc(-23, y, 1.6, player);
    }
  },
  core: (brush, { player }) => brush.disc(-15, 0, 3.2, INK).edge(player, 1.3),
};

/** @type {Map<string, Sprite>} A sprite is painted once, so equal looks must share one. */
const dressed = new Map();

/** The enemy's body in that look. Names that have no piece are left out. */
export function enemyIn(/** @type {import("../../../types.js").Look} */ { kit, marks }) {
  const key = JSON.stringify([kit, marks]);
  const sprite = dressed.get(key) ?? {
    size: [80, 76],
    paint(brush, colour) {
      const colours = palette();
      /** @type {(names: string[], pieces: Record<string, Piece | undefined>) => void} */
      const paintAll = (names, pieces) => {
        const kinds = names.map((name) => name.split(":")[0]);
        kinds.forEach((kind, i) => {
          pieces[kind]?.(brush, colours, kinds.slice(0, i).filter((one) => one === kind).length);
        });
      };
      paintAll(kit, BEHIND);
      BODIES.enemy.paint(brush, colour);
      // However many there are, the red must show through them.
      brush.context.globalAlpha = marks.length > 4 ? 0.6 : 1;
      paintAll(marks, MARKS);
      brush.context.globalAlpha = 1;
      paintAll(kit, WORN);
    },
  };
  dressed.set(key, sprite);
  return sprite;
}
