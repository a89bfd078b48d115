import { INK } from "../render/engine/colour.js";
import { caption } from "../render/instant.js";
import { ICONS } from "../render/world/sprites/icons.js";
import { scorch, shard } from "../render/world/sprites/lights.js";

/** @type {import("./index.js").PerkArt} */
export const possum = {
  taken(at, effects, { colours }) {
    effects.mark(scorch, INK, at, 1.2, 4);
    effects.ring(at, colours.muted, 20, 130, 0.5, 5);
    effects.spray(shard, colours.muted, at, { count: 8, reach: 80, seconds: 1, scale: 1, spin: 9 });
  },
  veiled(instant) {
    const { air, frame: { me }, colours } = instant;
    air.stamp(ICONS.cross, colours.text, me, { scale: 0.8 });
    caption(instant, "Playing dead: keep still", colours.player, me.x, me.y + 70, { size: 15 });
  },
};
