/** Paints what a fight is sure to need before it starts, rather than on the frame of first use. */

import { INK, WHITE } from "./engine/colour.js";
import { EYE_HALVES } from "./world/misread.js";
import { BODIES, HELD, plate } from "./world/sprites/bodies.js";
import { badge, ICONS, pointer, wound } from "./world/sprites/icons.js";
import { flash, glow, haze, scorch, shard, streak } from "./world/sprites/lights.js";

const IN_BOTH_COLOURS = [flash, glow, plate, shard, streak, ...Object.values(HELD)];
const SIGNS = [badge, pointer, wound, haze, ICONS.enemy, ICONS.shot, ICONS.steps, ICONS.reload];

/**
 * @param {import("./engine/stamps.js").Stamps} stamps
 * @param {import("../palette.js").Palette} colours
 * @param {import("./engine/stamps.js").Sprite} enemyBody
 * @param {import("./world/place-names.js").PlaceNames} placeNames
 */
export function warmUp(stamps, { player, enemy, memory }, enemyBody, placeNames) {
  for (const sprite of [...IN_BOTH_COLOURS, BODIES.player]) stamps.sprite(sprite, player);
  for (const sprite of [...IN_BOTH_COLOURS, enemyBody, ...SIGNS]) stamps.sprite(sprite, enemy);
  for (const sprite of [glow, streak, BODIES.player, enemyBody]) stamps.sprite(sprite, WHITE);
  for (const sprite of [...EYE_HALVES, shard, haze]) stamps.sprite(sprite, memory);
  for (const { sprite } of placeNames.names) stamps.sprite(sprite, placeNames.colour);
  stamps.sprite(scorch, INK);
}
