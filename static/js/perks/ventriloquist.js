import { ICONS } from "../render/world/sprites/icons.js";

/** @type {import("./index.js").PerkArt} */
export const ventriloquist = {
  hushes: ["step", "hack", "beacon"],
  /** A spark carries the sound to where it is heard. */
  taken(at, effects, { colours }, from) {
    effects.ring(at, colours.player, 14, 80, 0.9, 2);
    effects.add(0.9, (age, { air, actors }) => {
      air.stamp(ICONS.steps, colours.player, at, { scale: 1.4, alpha: 1 - age ** 2 });
      const along = Math.min(1, age * 4);
      const spark = { x: from.x + (at.x - from.x) * along, y: from.y + (at.y - from.y) * along };
      if (along < 1) actors.ring(spark, 6, colours.player, 1.5, 0.6);
    });
  },
};
