/** How each perk looks in play. What it does is the server's to say. */

import { afterimage } from "./afterimage.js";
import { boobyTrap } from "./booby-trap.js";
import { double } from "./double.js";
import { dryClick } from "./dry-click.js";
import { dud } from "./dud.js";
import { encore } from "./encore.js";
import { firstWord } from "./first-word.js";
import { flash } from "./flash.js";
import { possum } from "./possum.js";
import { sleight } from "./sleight.js";
import { statue } from "./statue.js";
import { switchPlaces } from "./switch.js";
import { ventriloquist } from "./ventriloquist.js";

/** @import { Spot } from "../geometry.js" */
/** @import { Instant } from "../render/instant.js" */
/** @import { Effects } from "../render/world/effects.js" */

/**
 * @typedef {object} PerkArt
 * @property {(at: Spot, effects: Effects, instant: Instant, from: Spot) => void} taken It has taken
 *   effect at a spot, for an owner who stood at `from`.
 * @property {string} [says] A word or two that rises from that spot.
 * @property {(instant: Instant, last?: Instant) => void} [carried] On every frame. `last` is the
 *   one on which it last took effect.
 * @property {(instant: Instant) => void} [veiled] On every frame for which it hides its owner.
 * @property {import("../types.js").EventKind[]} [hushes] Its owner's sounds that leave no ripple.
 */

/** @type {Record<string, PerkArt | undefined>} */
export const PERKS = {
  afterimage,
  booby_trap: boobyTrap,
  double,
  dry_click: dryClick,
  dud,
  encore,
  first_word: firstWord,
  flash,
  possum,
  sleight,
  statue,
  switch: switchPlaces,
  ventriloquist,
};
