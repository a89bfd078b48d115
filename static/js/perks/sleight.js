import { TURN } from "../geometry.js";
import { ICONS } from "../render/world/sprites/icons.js";

/** @type {import("./index.js").PerkArt} */
export const sleight = {
  says: "Reloaded",
  taken(_, effects) {
    effects.add(0.5, (age, { air, frame, colours, calm }) => {
      const pose = { angle: calm ? 0 : age * TURN, scale: 4, alpha: 0.7 * (1 - age) };
      air.stamp(ICONS.reload, colours.player, frame.me, pose);
    });
  },
};
