/** The barrels and bells of a level that has them. */

import { bearing, distance, radians } from "../../geometry.js";
import { HAZARD, WHITE } from "../engine/colour.js";
import { pulse, signpost } from "../instant.js";
import { badge, ICONS } from "./sprites/icons.js";
import { glow } from "./sprites/lights.js";
import { BARREL, bell, pallet } from "./sprites/props.js";

/** @import { Instant } from "../instant.js" */

/** @typedef {ReturnType<typeof propsOf>[number]} Prop */

/** What a prop does is written over it while the player aims this near it, in radians. */
const AIMED_AT = 0.2;

/** @param {Instant} instant */
export function propsOf({ frame, map }) {
  return frame.goal.props?.map((left, i) => ({ ...map.props[i], left })) ?? [];
}

export class Props {
  /** @type {Map<number, number>} When each barrel was last whole, unless it has since burst. */
  #whole = new Map();

  /** @type {(event: import("../../types.js").EventView, instant: Instant) => void} */
  notice(event, { map }) {
    if (event.kind !== "blast") return;
    this.#whole.delete(map.props.findIndex((prop) => !distance(prop, event)));
  }

  /** @param {Instant} instant */
  draw(instant) {
    const { frame, camera, time, rules } = instant;
    const props = propsOf(instant);
    props.forEach((prop, i) => {
      if (prop.kind === "barrel" && prop.left) this.#whole.set(i, time);
      if (!camera.shows(prop.x, prop.y, 60)) return;
      if (prop.kind === "bell") return drawBell(prop, instant);
      // The goal is newer than the devices, so a barrel is known to be lit before it shows as one.
      const lately = time - (this.#whole.get(i) ?? -Infinity) < rules.BARREL_FUSE / rules.TICK_RATE;
      const lit = !prop.left && (lately || frame.devices.some((one) => !distance(one, prop)));
      drawBarrel(prop, lit, instant);
    });
    const drowns = (/** @type {Prop} */ prop) =>
      prop.kind === "bell" && prop.left && distance(prop, frame.me) <= rules.BELL_DROWNS;
    if (frame.me.hp && props.some(drowns)) drawDeafness(instant);
  }
}

/** @type {(prop: Prop, lit: boolean, instant: Instant) => void} */
function drawBarrel(prop, lit, instant) {
  const { floor, actors, rules, colours } = instant;
  const spent = !prop.left && !lit;
  const colour = spent ? colours.edge : HAZARD;
  const state = spent ? "spent" : prop.left < rules.BARREL_HP ? "damaged" : "intact";
  floor.stamp(pallet, spent ? colours.line : colour, prop);
  (lit ? actors : floor).stamp(BARREL[state], colour, prop);
  if (lit) actors.stamp(glow, WHITE, prop, { scale: 1.2, alpha: 0.7, light: true });
  if (prop.left) explain(prop, "Shoot to blow it up", colour, instant);
}

/** @type {(prop: Prop, instant: Instant) => void} */
function drawBell(prop, instant) {
  const { floor, actors, colours } = instant;
  floor.stamp(pallet, colours.text, prop);
  if (prop.left) {
    actors.stamp(bell, colours.text, prop, { angle: (pulse(instant, 2) - 0.5) * 0.9 });
    for (const side of [0, Math.PI]) {
      for (const out of [34, 44]) actors.arc(prop, out, side - 0.5, side + 0.5, colours.text, 2.5);
    }
    return;
  }
  floor.stamp(bell, colours.text, prop);
  explain(prop, "Shoot to drown out sound", colours.text, instant);
}

/** @type {(prop: Prop, text: string, colour: string, instant: Instant) => void} */
function explain(prop, text, colour, instant) {
  const { frame: { me }, rules, walls, level } = instant;
  const [angle, away] = [bearing(me, prop), distance(me, prop)];
  if (away > level.sight || Math.cos(angle - radians(me.aim, rules)) < Math.cos(AIMED_AT)) return;
  if (distance(walls.cast(me, angle, away), prop) > walls.tile) return;
  signpost(instant, text, colour, prop.x, prop.y - 40);
}

/** @param {Instant} instant */
function drawDeafness({ air, frame, colours }) {
  const at = { x: frame.me.x - 44, y: frame.me.y - 32 };
  air.stamp(badge, colours.muted, at, { scale: 0.85 });
  air.stamp(ICONS.deaf, colours.text, at, { scale: 0.85 });
}
