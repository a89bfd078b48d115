/** Sound and harm made visible: a ring of signs round the player that point to their source. */

import { ahead, bearing, distance, mix, radians } from "../../geometry.js";
import { HEALTH } from "../engine/colour.js";
import { pulse, tintEdges } from "../instant.js";
import { badge, ICONS, pointer, wound } from "../world/sprites/icons.js";

/** @import { EventKind, EventView } from "../../types.js" */
/** @import { Instant } from "../instant.js" */

/** @type {Partial<Record<EventKind, import("../engine/stamps.js").Sprite>>} */
const SIGNS = {
  step: ICONS.steps,
  dash: ICONS.steps,
  shot: ICONS.shot,
  blast: ICONS.shot,
  charge: ICONS.jam,
  reload: ICONS.reload,
  heal: ICONS.medkit,
  cancel: ICONS.noise,
  throw: ICONS.noise,
  decoy: ICONS.noise,
  ping: ICONS.enemy,
};
const SOUND_SECONDS = 1.3;
const WOUND_SECONDS = 0.9;
/** CSS pixels from the player to the ring. */
const RING = 112;
/** The share of full health under which the health bar and the edges of the screen warn. */
export const LOW_HEALTH = 0.35;

export class WarningSigns {
  /** @type {{event: EventView, time: number}[]} */
  #sounds = [];
  /** @type {{angle: number, time: number}[]} */
  #wounds = [];

  /** @type {(event: EventView, instant: Instant) => void} */
  notice(event, { time, rules, frame }) {
    if (event.kind === "hit" && event.who === "player") {
      const angle = radians(event.aim ?? 0, rules) + Math.PI;
      const elsewhere = this.#wounds.filter((hit) => Math.cos(hit.angle - angle) < 0.8);
      this.#wounds = [...elsewhere, { angle, time }];
    }
    const unseen = event.heard || (event.kind === "ping" && event.who === "enemy" && !frame.enemy);
    const sign = SIGNS[event.kind];
    if (!unseen || !sign) return;
    const others = this.#sounds.filter((sound) => SIGNS[sound.event.kind] !== sign);
    this.#sounds = [...others, { event, time }];
  }

  /** @param {Instant} instant */
  draw(instant) {
    const { time, frame } = instant;
    this.#sounds = this.#sounds.filter((sound) => time - sound.time < SOUND_SECONDS);
    this.#wounds = this.#wounds.filter((hit) => time - hit.time < WOUND_SECONDS);
    // Once the enemy is in sight, a sign of its steps would only cover it.
    if (frame.enemy) this.#sounds = this.#sounds.filter((s) => SIGNS[s.event.kind] !== ICONS.steps);
    if (frame.mind) return;
    this.#drawSounds(instant);
    this.#drawWounds(instant);
    drawLowHealth(instant);
  }

  /** @param {Instant} instant */
  #drawSounds({ screen, air, camera, frame, colours, rules, time, stepEarshot }) {
    const centre = camera.toScreen(frame.me.x, frame.me.y);
    const ring = Math.min(RING, camera.height / 5);
    this.#sounds.forEach(({ event, time: heardAt }, i) => {
      const age = (time - heardAt) / SOUND_SECONDS;
      const alpha = Math.min(1, (1 - age) * 2);
      const colour = event.kind === "heal" ? HEALTH : colours[event.who];
      const angle = bearing(frame.me, event);
      const at = ahead(centre, angle, ring + (this.#sounds.length - 1 - i) * 36);
      const scale = distance(frame.me, event) < stepEarshot ? 1 : 0.8;
      screen.stamp(badge, colour, at, { alpha, scale });
      screen.stamp(pointer, colour, at, { alpha, scale, angle });
      screen.stamp(SIGNS[event.kind] ?? ICONS.noise, colour, at, { alpha, scale });
      air.ring(event, mix(0.2, 0.7, age) * rules.ZONE, colour, 2, 0.5 * (1 - age));
    });
  }

  /** @param {Instant} instant */
  #drawWounds({ screen, camera, frame, colours, time }) {
    const centre = camera.toScreen(frame.me.x, frame.me.y);
    const scale = Math.min(1, camera.zoom);
    for (const { angle, time: hitAt } of this.#wounds) {
      const alpha = 0.85 * (1 - (time - hitAt) / WOUND_SECONDS);
      screen.stamp(wound, colours.enemy, ahead(centre, angle, 90 * scale), { angle, alpha, scale });
    }
  }
}

/** @param {Instant} instant */
function drawLowHealth(instant) {
  const { frame, rules, colours } = instant;
  if (frame.me.hp > rules.MAX_HP * LOW_HEALTH) return;
  tintEdges(instant, colours.enemy, 0.22 + pulse(instant, 1.1) * 0.18);
}
