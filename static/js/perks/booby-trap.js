import { pulse } from "../render/instant.js";
import { ownDevice } from "../render/world/devices.js";

/** @type {import("./index.js").PerkArt} */
export const boobyTrap = {
  says: "Trap sprung",
  taken(at, effects, { arena, colours }) {
    effects.ring(at, colours.player, arena.perks.booby_trap.reach, 10, 0.3, 6);
  },
  carried(instant) {
    const { actors, arena, colours } = instant;
    const decoy = ownDevice(instant, "decoy");
    const alpha = 0.45 + pulse(instant, 1.6) * 0.4;
    if (decoy) actors.dashes(decoy, arena.perks.booby_trap.reach, colours.player, 2.5, alpha);
  },
};
