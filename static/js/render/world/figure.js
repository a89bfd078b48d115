/** One body: what it holds, what it is doing and how it fares. */

import { ahead, clamp, distance, radians, TURN } from "../../geometry.js";
import { WEAPONS } from "../../weapons/index.js";
import { HEALTH, INK, SHIELD, WHITE } from "../engine/colour.js";
import { caption, pulse } from "../instant.js";
import { BODIES, boot, bubble, HELD, heldMedkit, plate, shadowBody } from "./sprites/bodies.js";
import { glow } from "./sprites/lights.js";

/** @import { EnemyView, Who } from "../../types.js" */
/** @import { Spot } from "../../geometry.js" */
/** @import { Instant } from "../instant.js" */

/** The art is a little larger than a body, as is the circle that a bullet hits. */
export const FIGURE = 1.12;
const STRIDE = 110;
const BAR = 46;
/** How solid the player is while a perk hides them. */
const VEILED = 0.4;

export class Figure {
  recoil = 0;
  flinch = 0;
  #walked = 0;
  #heading = 0;
  #swing = 0;
  /** The health bar's pale tail, which shows what a hit took. */
  #recentHp = 0;
  /** @type {(Spot & {time: number})[]} */
  #trail = [];
  /** @type {Spot | null} */
  #last = null;

  /** @param {Who} who */
  constructor(who) {
    this.who = who;
  }

  /** @type {(body: EnemyView | null, instant: Instant) => void} */
  draw(body, instant) {
    this.recoil *= Math.exp(-instant.step * 16);
    this.flinch = Math.max(0, this.flinch - instant.step * 7);
    if (body?.hp) {
      this.#walk(body, instant);
      this.#drawTrail(body, instant);
      this.#drawBody(body, instant);
      this.#drawHealth(body, instant);
      drawActivity(body, this.who, instant);
    }
    this.#last = body && { x: body.x, y: body.y };
  }

  /** @param {Instant} instant */
  #sprite({ shadow, shadowIs, enemyBody }) {
    if (shadow && this.who === shadowIs) return shadowBody;
    return this.who === "enemy" ? enemyBody : BODIES.player;
  }

  /** @type {(body: EnemyView, instant: Instant) => void} */
  #walk(body, { step }) {
    const last = this.#last ?? body;
    const moved = distance(last, body);
    if (moved) this.#heading = Math.atan2(body.y - last.y, body.x - last.x);
    this.#walked += moved;
    this.#swing = clamp(this.#swing + (moved ? step : -step) * 8, 0, 1);
  }

  /** @type {(body: EnemyView, instant: Instant) => void} */
  #drawTrail(body, instant) {
    const { actors, colours, time, rules, step } = instant;
    const life = 0.26;
    if (body.dash && step) this.#trail.push({ x: body.x, y: body.y, time });
    this.#trail = this.#trail.filter((ghost) => time - ghost.time < life);
    for (const ghost of this.#trail) {
      const left = 1 - (time - ghost.time) / life;
      const pose = { angle: radians(body.aim, rules), alpha: left * 0.3, light: true };
      actors.stamp(this.#sprite(instant), colours[this.who], ghost, pose);
    }
  }

  /** @type {(body: EnemyView, instant: Instant) => void} */
  #drawBody(body, instant) {
    const { actors, colours, rules, arena, frame } = instant;
    const [sprite, colour] = [this.#sprite(instant), colours[this.who]];
    const angle = radians(body.aim, rules);
    const stride = Math.sin((this.#walked / STRIDE) * TURN) * this.#swing;
    const veiled = this.who === "player" && frame.kit.veiled;
    const pose = { angle, scale: FIGURE, alpha: veiled ? VEILED : 1 };

    const halo = this.who === "enemy" ? { scale: 2.3, alpha: 0.75 } : { scale: 1.7, alpha: 0.4 };
    if (!veiled) actors.stamp(glow, colour, body, halo);
    actors.stamp(glow, INK, { x: body.x + 3, y: body.y + 5 }, { scale: 1.3 });
    for (const side of [-1, 1]) {
      const hip = ahead(body, this.#heading + Math.PI / 2, side * 8);
      const foot = ahead(hip, this.#heading, stride * side * 15);
      actors.stamp(boot, INK, foot, { angle: this.#heading, alpha: pose.alpha });
    }
    if (arena.weapons[body.weapon].plate) actors.stamp(plate, colour, body, pose);
    const hands = ahead(body, angle, -this.recoil * 6);
    const held = body.heal ? heldMedkit : HELD[body.weapon];
    const lowered = body.reload ? -0.55 + pulse(instant, 3) * 0.14 : 0;
    actors.stamp(held, colour, hands, { ...pose, angle: angle + lowered });
    const torso = { ...pose, angle: angle + stride * 0.09 };
    actors.stamp(sprite, colour, ahead(body, angle, -this.recoil * 2), torso);
    if (this.flinch) {
      actors.stamp(sprite, WHITE, body, { ...torso, alpha: this.flinch, light: true });
    }
    if (body.shield) {
      const turning = instant.calm ? 0 : instant.time * 0.6;
      actors.stamp(bubble, SHIELD, body, { angle: turning, alpha: 0.7 + this.flinch * 0.3 });
    }
  }

  /** @type {(body: EnemyView, instant: Instant) => void} */
  #drawHealth(body, { air, colours, rules, step }) {
    this.#recentHp = Math.max(body.hp, this.#recentHp - step * 45);
    if (this.who === "player" && body.hp === rules.MAX_HP) return;
    const [x, y, perHp] = [body.x - BAR / 2, body.y - 52, BAR / rules.MAX_HP];
    air.box(x - 1.5, y - 1.5, BAR + 3, 8, INK, 0.8);
    air.box(x, y, this.#recentHp * perHp, 5, WHITE);
    air.box(x, y, body.hp * perHp, 5, colours[this.who]);
    if (body.shield) air.box(x, y - 6, (BAR * body.shield) / rules.PHASE_SHIELD, 3.5, SHIELD);
  }
}

/** @type {(body: EnemyView, who: Who, instant: Instant) => void} */
function drawActivity(body, who, instant) {
  const { air, arena, rules, colours } = instant;
  const weapon = arena.weapons[body.weapon];
  if (body.heal) {
    air.dial(body, 34, 1 - body.heal / rules.HEAL_TICKS, HEALTH);
    if (who === "enemy") caption(instant, "Healing", HEALTH, body.x, body.y + 52);
  } else if (body.reload) {
    air.dial(body, 34, 1 - body.reload / weapon.reload, colours.text, 2.5);
    if (who === "enemy") caption(instant, "Reloading", colours.text, body.x, body.y + 52);
  } else if (body.charge) {
    drawCharge(body, colours[who], instant);
  } else if (who === instant.shadowIs && instant.shadow) {
    caption(instant, instant.shadow, colours[who], body.x, body.y + 52, { size: 12, alpha: 0.85 });
  }
}

/**
 * Two rails close on the line of fire, and meet as the railgun goes off.
 * @type {(body: EnemyView, colour: string, instant: Instant) => void}
 */
function drawCharge(body, colour, { air, actors, arena, rules, walls }) {
  const weapon = arena.weapons[body.weapon];
  const share = 1 - body.charge / weapon.charge;
  const angle = radians(body.aim, rules);
  const end = walls.cast(body, angle, weapon.range);
  const reach = WEAPONS[body.weapon].muzzle * FIGURE;
  const muzzle = ahead(body, angle, Math.min(reach, distance(body, end)));
  actors.line(muzzle, end, colour, 1 + share * 2, 0.35 + share * 0.6);
  for (const side of [-1, 1]) {
    const apart = side * (1 - share) * 20;
    actors.line(muzzle, ahead(end, angle + Math.PI / 2, apart), colour, 1.2, 0.5);
  }
  air.ring(muzzle, 4 + (1 - share) * 24, colour, 2, share);
  air.stamp(glow, colour, muzzle, { scale: 0.4 + share * 0.8, light: true });
  air.stamp(glow, WHITE, muzzle, { scale: share * 0.4, light: true });
}
