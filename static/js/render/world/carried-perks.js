/** The player's perks at work. */

import { spot } from "../../geometry.js";
import { PERKS } from "../../perks/index.js";

/** @import { EventView } from "../../types.js" */
/** @import { Instant } from "../instant.js" */

/** @param {Instant} instant */
const held = ({ frame }) => Object.keys(frame.kit.perks ?? {});

/** @type {(event: EventView, instant: Instant) => boolean} */
export function hushed({ kind, who }, instant) {
  return who === "player" && held(instant).some((name) => PERKS[name]?.hushes?.includes(kind));
}

export class CarriedPerks {
  /** @type {Map<string, Instant>} When each last took effect. */
  #last = new Map();
  /** The last to have hidden the player. */
  #veil = "";

  /** @param {import("./effects.js").Effects} effects */
  constructor(effects) {
    this.effects = effects;
  }

  /** @type {(event: EventView, instant: Instant) => void} */
  notice(event, instant) {
    const name = event.note ?? "";
    const art = event.kind === "perk" && PERKS[name];
    if (!art) return;
    const at = event.to ? spot(event.to) : instant.frame.me;
    art.taken(at, this.effects, instant, event);
    if (art.says) this.effects.words(art.says, instant.colours.player, at);
    if (art.veiled) this.#veil = name;
    this.#last.set(name, instant);
  }

  /** @param {Instant} instant */
  draw(instant) {
    if (!instant.frame.me.hp) return;
    const names = held(instant);
    for (const name of names) PERKS[name]?.carried?.(instant, this.#last.get(name));
    if (!instant.frame.kit.veiled) return;
    // A replay that is opened in the middle of a veil has missed its event.
    const veil = this.#veil || names.find((name) => PERKS[name]?.veiled);
    if (veil) PERKS[veil]?.veiled?.(instant);
  }
}
