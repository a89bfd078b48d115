/** @type {import("./index.js").PerkArt} */
export const afterimage = {
  taken: (at, effects, { colours }) => effects.ring(at, colours.player, 70, 26, 0.3),
};
