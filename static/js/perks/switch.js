import { WHITE } from "../render/engine/colour.js";
import { ownDevice } from "../render/world/devices.js";

/** @type {import("./index.js").PerkArt} */
export const switchPlaces = {
  says: "Switched",
  /** The view cuts to the new place, so a streak says where the player came from. */
  taken(at, effects, { colours }, from) {
    effects.add(0.6, (age, { actors }) => {
      actors.line(from, at, colours.player, 22 * (1 - age), 0.3 * (1 - age));
      actors.line(from, at, WHITE, 3, 1 - age);
    });
    effects.ring(from, colours.player, 20, 90, 0.5);
    effects.ring(at, colours.player, 220, 28, 0.5, 6);
  },
  /** A thread joins the two for as long as they can change places, which is once to a decoy. */
  carried(instant, last) {
    const { actors, frame, colours } = instant;
    const decoy = ownDevice(instant, "decoy");
    if (!decoy || frame.kit.carrying || (last && ownDevice(last, "decoy")?.id === decoy.id)) return;
    actors.line(frame.me, decoy, colours.player, 1.5, 0.45);
  },
};
