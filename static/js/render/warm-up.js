/** Paints what a fight is sure to need before it starts, rather than on the frame of first use. */

import { INK, WHITE } from "./engine/colour.js";
import { BODIES, HELD, plate } from "./world/sprites/bodies.js";
import { badge, ICONS, pointer, wound } from "./world/sprites/icons.js";
import { flash, glow, haze, scorch, shard, streak } from "./world/sprites/lights.js";

const IN_BOTH_COLOURS = [flash, glow, plate, shard, streak, ...Object.values(HELD)];
const SIGNS = [badge, pointer, wound, haze, ICONS.enemy, ICONS.shot, ICONS.steps, ICONS.reload];

/**
 * @param {import("./engine/stamps.js").Stamps} stamps
 * @param {import("../palette.js").Palette} colours
 */
export function warmUp(stamps, { player, enemy }) {
  for (const sprite of [...IN_BOTH_COLOURS, BODIES.player]) stamps.sprite(sprite, player);
  for (const sprite of [...IN_BOTH_COLOURS, BODIES.enemy, ...SIGNS]) stamps.sprite(sprite, enemy);
  for (const sprite of [glow, streak, ...Object.values(BODIES)]) stamps.sprite(sprite, WHITE);
  stamps.sprite(scorch, INK);
}
