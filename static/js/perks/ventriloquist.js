import { ahead, bearing, distance } from "../geometry.js";
import { drawArrows } from "../render/overlay/arrows.js";
import { ICONS } from "../render/world/sprites/icons.js";

/** @type {import("./index.js").PerkArt} */
export const ventriloquist = {
  hushes: ["step", "hack", "beacon"],
  /** A spark carries the sound to where it is heard, which is often beyond the screen. */
  taken(at, effects, { colours: { player: colour } }, from) {
    effects.ring(at, colour, 14, 80, 0.9, 2);
    effects.add(0.6, (age, instant) => {
      instant.air.stamp(ICONS.steps, colour, at, { scale: 1.4, alpha: 1 - age ** 2 });
      drawArrows(instant, [{ at, icon: ICONS.steps, colour }]);
      const spark = ahead(from, bearing(from, at), distance(from, at) * age * 3);
      if (age < 1 / 3) instant.actors.ring(spark, 6, colour, 1.5, 0.6);
    });
  },
};
