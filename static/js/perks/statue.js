import { caption } from "../render/instant.js";

/** @type {import("./index.js").PerkArt} */
export const statue = {
  taken(at, effects, { arena, colours }) {
    effects.ring(at, colours.player, 320, arena.perks.statue.reach, 0.4, 2);
  },
  /** Inside the ring, it still sees the player. */
  veiled(instant) {
    const { actors, arena, frame: { me }, colours } = instant;
    actors.dashes(me, arena.perks.statue.reach, colours.player, 2, 0.6);
    caption(instant, "Hidden", colours.player, me.x, me.y + 70, { size: 15 });
  },
};
