import { ahead, radians } from "../geometry.js";
import { ICONS } from "../render/world/sprites/icons.js";

/** @type {import("./index.js").PerkArt} */
export const firstWord = {
  /** A cross rides on its muzzle. The jam's own event has the word for it. */
  taken(_, effects) {
    effects.add(1, (age, { air, frame, rules, colours }) => {
      const enemy = frame.mind?.enemy ?? frame.enemy;
      if (!enemy) return;
      const muzzle = ahead(enemy, radians(enemy.aim, rules), 48);
      air.stamp(ICONS.cross, colours.player, muzzle, { scale: 1.3 });
      air.dial(muzzle, 19, 1 - age, colours.player);
    });
  },
};
