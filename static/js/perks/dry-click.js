/** @type {import("./index.js").PerkArt} */
export const dryClick = {
  says: "Click",
  taken(at, effects, { colours }) {
    for (const reach of [150, 300]) effects.ring(at, colours.player, 30, reach, 0.8, 2);
  },
};
