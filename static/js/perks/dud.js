import { DEVICES } from "../render/world/sprites/gear.js";

/** @type {import("./index.js").PerkArt} */
export const dud = {
  says: "Disguised",
  taken: (at, effects, { colours }) => effects.ring(at, colours.player, 60, 16, 0.4),
  /** Its owner sees the grenade through the decoy's shell, and keeps the warning ring. */
  carried({ frame, air, colours }) {
    for (const device of frame.devices) {
      if (device.who !== "player" || device.kind !== "grenade") continue;
      air.stamp(DEVICES.decoy, colours.player, device, { scale: 1.5, alpha: 0.65 });
    }
  },
};
