/** @type {import("./index.js").PerkArt} */
export const firstWord = {
  /** The jam has an event of its own, which shows how long it lasts. */
  taken: (at, effects, { colours }) => effects.ring(at, colours.player, 120, 30, 0.3, 5),
};
