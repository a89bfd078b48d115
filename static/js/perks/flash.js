/** @type {import("./index.js").PerkArt} */
export const flash = {
  /** Both sides see the burst itself. Its owner is also shown how far it dazzles. */
  taken(at, effects, { arena, colours }) {
    effects.add(0.7, (age, { actors }) => {
      actors.dashes(at, arena.perks.flash.reach, colours.player, 2, 0.8 * (1 - age));
    });
  },
};
