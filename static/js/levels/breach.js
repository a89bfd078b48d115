/** Hack terminals while the enemy hunts. */

import { spot } from "../geometry.js";
import { ICONS } from "../render/world/sprites/icons.js";
import { rewardColour } from "../render/world/terminals.js";

/** @type {import("./index.js").LevelKind} */
export const breach = {
  objective({ goal }, { BREACH_TERMINALS }) {
    const shares = goal.terminals.map(({ progress }) => progress / 100).sort((a, b) => b - a);
    const done = shares.filter((share) => share >= 1).length;
    const text = `Hack terminals: ${done} of ${BREACH_TERMINALS}`;
    return { text, steps: shares.slice(0, BREACH_TERMINALS) };
  },

  targets(instant) {
    const unfinished = instant.frame.goal.terminals.filter(({ progress }) => progress < 100);
    return unfinished.map(({ lane, reward }) => ({
      at: spot(instant.map.terminals[lane]),
      icon: ICONS[reward],
      colour: rewardColour(reward, instant),
    }));
  },
};
