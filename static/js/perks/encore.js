import { ahead, mix, TURN } from "../geometry.js";
import { HEALTH } from "../render/engine/colour.js";
import { DEVICES } from "../render/world/sprites/gear.js";
import { ICONS } from "../render/world/sprites/icons.js";

const KIT = [ICONS.reload, DEVICES.grenade, ICONS.medkit, DEVICES.decoy, ICONS.steps];

/** @type {import("./index.js").PerkArt} */
export const encore = {
  /** The kit flies home. It has no words, since the misread's own are rising there. */
  taken(_, effects) {
    effects.add(1.1, (age, { air, frame, colours, calm }) => {
      KIT.forEach((piece, i) => {
        const at = ahead(frame.me, (i * TURN) / KIT.length, calm ? 70 : mix(130, 20, age ** 3));
        const colour = piece === ICONS.medkit ? HEALTH : colours.player;
        air.stamp(piece, colour, at, { scale: 1.4, alpha: Math.min(1, age * 6, (1 - age) * 8) });
      });
    });
  },
};
