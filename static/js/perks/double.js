/** @type {import("./index.js").PerkArt} */
export const double = {
  says: "Your double",
  taken: (at, effects, { colours }) => effects.ring(at, colours.player, 110, 26, 0.5),
};
