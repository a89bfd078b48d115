/** The player, the enemy, and the figures that pass for them. */

import { ahead, bearing, distance, mix, radians, TURN } from "../../geometry.js";
import { caption, pulse } from "../instant.js";
import { FIGURE, Figure } from "./figure.js";
import { ghostBody } from "./sprites/bodies.js";
import { core } from "./sprites/gear.js";
import { glow } from "./sprites/lights.js";

/** @import { DeviceView, EnemyView, EventView, WeaponName } from "../../types.js" */
/** @import { Spot } from "../../geometry.js" */
/** @import { Instant } from "../instant.js" */

/** An enemy that grazes a corner comes and goes on alternate ticks, and would flicker. */
const LINGER_SECONDS = 0.1;
/** A figure that is further than this from where it was has changed places, not walked. */
const LEAP = 60;
const WISPS = { count: 7, reach: 40, seconds: 0.6, scale: 0.8 };
const AT_REST = { charge: 0, reload: 0, heal: 0, dash: 0 };

/** @type {(device: DeviceView) => device is DeviceView & {aim: number}} */
export const isFigure = (device) => device.aim !== undefined;

/** All that looks like the enemy. No mark on the screen may tell the real one from its figures. */
export function seemingEnemies(/** @type {Instant} */ { frame }) {
  const figures = frame.devices.filter(isFigure).filter(({ who }) => who === "enemy");
  const enemy = frame.mind?.enemy ?? frame.enemy;
  return enemy ? [...figures, enemy] : figures;
}

export class Fighters {
  #bodies = { player: new Figure("player"), enemy: new Figure("enemy") };
  /** @type {Map<number, {at: Spot, figure: Figure}>} By device. */
  #figures = new Map();
  /** @type {{enemy: EnemyView, time: number} | null} */
  #lastSeen = null;
  /** @type {Partial<EnemyView>} What the player knows of the enemy, which its figures copy. */
  #known = {};

  /** @param {import("./effects.js").Effects} effects */
  constructor(effects) {
    this.effects = effects;
  }

  /** @param {EventView} event */
  notice({ kind, who, note }) {
    if (kind === "shot") this.#bodies[who].recoil = 1;
    if (kind === "hit") this.#bodies[who].flinch = 1;
    if (who !== "enemy") return;
    if (kind === "shot" && note) this.#known.weapon = /** @type {WeaponName} */ (note);
    if (kind === "death") [this.#lastSeen, this.#known] = [null, { weapon: this.#known.weapon }];
  }

  /** @param {Instant} instant */
  draw(instant) {
    const { me, kit, mind } = instant.frame;
    const enemy = mind ? mind.enemy : this.#enemyInSight(instant);
    if (enemy?.hp) this.#known = { ...enemy };
    this.#drawFigures(instant);
    this.#bodies.enemy.draw(enemy, instant);
    this.#bodies.player.draw({ ...me, shield: 0, weapon: kit.weapon }, instant);
    if (enemy?.hp) drawAlert(enemy, instant);
    if (kit.carrying) {
      const back = ahead(me, radians(me.aim, instant.rules), -22);
      const spinning = { angle: instant.time, scale: 0.75 };
      instant.actors.stamp(core, instant.colours.player, back, spinning);
    }
  }

  /** @param {Instant} instant */
  #enemyInSight(instant) {
    const { frame, time, colours } = instant;
    if (frame.enemy) this.#lastSeen = { enemy: frame.enemy, time };
    const seen = this.#lastSeen;
    if (!seen || time - seen.time < LINGER_SECONDS) return seen?.enemy ?? null;
    this.#lastSeen = null;
    // A shadow's perk can hide it in the open, which must not look like a fault in the picture.
    if (instant.shadow && inTheOpen(seen.enemy, instant)) {
      this.effects.spray(glow, colours.enemy, seen.enemy, WISPS);
    }
    return null;
  }

  /** @param {Instant} instant */
  #drawFigures(instant) {
    const { frame, rules, step, actors, colours } = instant;
    const before = this.#figures;
    this.#figures = new Map();
    for (const device of frame.devices.filter(isFigure)) {
      const { at: last = device, figure = new Figure("enemy") } = before.get(device.id) ?? {};
      // Devices move once a tick, and bodies on every frame: unsmoothed, a figure would judder.
      const share = distance(last, device) > LEAP ? 1 : 1 - Math.exp(-step * rules.TICK_RATE * 0.6);
      const at = { x: mix(last.x, device.x, share), y: mix(last.y, device.y, share) };
      this.#figures.set(device.id, { at, figure });
      if (device.who === "player") {
        const alpha = 0.6 + pulse(instant, 1.2) * 0.25;
        const pose = { angle: radians(device.aim, rules), scale: FIGURE, alpha };
        actors.stamp(ghostBody, colours.player, at, pose);
        continue;
      }
      const unseen = frame.goal.phase > 1 ? rules.PHASE_SHIELD : 0;
      const { hp = rules.MAX_HP, shield = unseen, weapon = "rifle" } = this.#known;
      figure.draw({ ...AT_REST, ...at, aim: device.aim, hp, shield, weapon }, instant);
      drawAlert(at, instant);
    }
  }
}

/** Whether the player can see a spot, and a leap's length of ground beyond it and to each side. */
function inTheOpen(/** @type {Spot} */ at, /** @type {Instant} */ { frame, level, walls }) {
  return !frame.kit.blind && [-0.25, 0, 0.25].every((turn) => {
    const edge = ahead(at, bearing(frame.me, at) + turn * TURN, LEAP);
    const away = distance(frame.me, edge);
    const reached = walls.cast(frame.me, bearing(frame.me, edge), Math.min(away, level.sight));
    return distance(reached, edge) < 1;
  });
}

/** @type {(enemy: Spot, instant: Instant) => void} */
function drawAlert({ x, y }, instant) {
  const { colours, frame, camera } = instant;
  const above = y - 58 - 13 / camera.zoom;
  if (frame.alert === "locked") caption(instant, "!", colours.enemy, x, above, { size: 28 });
  if (frame.alert === "searching") caption(instant, "?", colours.text, x, above, { size: 24 });
  if (frame.alert === "unaware") caption(instant, "Unaware", colours.muted, x, above + 5);
  if (frame.alert !== "stunned") return;
  caption(instant, "Stunned", colours.memory, x, above, { size: 18 });
  for (let spark = 0; spark < 3; spark++) {
    const from = (spark * TURN) / 3 + (instant.calm ? 0 : instant.time * 6);
    instant.air.arc({ x, y }, 42, from, from + 1.1, colours.memory, 3);
  }
}
