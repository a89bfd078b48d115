/** The player and the enemy: what each holds, what it is doing and how it fares. */

import { ahead, clamp, distance, radians, TURN } from "../../geometry.js";
import { WEAPONS } from "../../weapons/index.js";
import { HEALTH, INK, SHIELD, WHITE } from "../engine/colour.js";
import { caption, pulse } from "../moment.js";
import { BODIES, boot, bubble, HELD, heldMedkit, plate, shadowBody } from "./sprites/bodies.js";
import { core } from "./sprites/gear.js";
import { glow } from "./sprites/lights.js";

/** @import { EnemyView, EventView, Who } from "../../types.js" */
/** @import { Spot } from "../../geometry.js" */
/** @import { Moment } from "../moment.js" */

/** The art is a little larger than a body, as is the circle that a bullet hits. */
export const FIGURE = 1.12;
const STRIDE = 110;
const BAR = 46;
/** An enemy that grazes a corner comes and goes on alternate ticks, and would flicker. */
const AFTERIMAGE_SECONDS = 0.1;

export class Fighters {
  #figures = { player: new Figure("player"), enemy: new Figure("enemy") };
  /** @type {{enemy: EnemyView, time: number} | null} */
  #lastSeen = null;

  /** @param {EventView} event */
  notice({ kind, who }) {
    if (kind === "shot") this.#figures[who].recoil = 1;
    if (kind === "hit") this.#figures[who].flinch = 1;
    if (kind === "death") this.#lastSeen = null;
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { me, kit, mind } = moment.frame;
    const enemy = mind ? mind.enemy : this.#enemyInSight(moment);
    this.#figures.enemy.draw(enemy, moment);
    this.#figures.player.draw({ ...me, shield: 0, weapon: kit.weapon }, moment);
    if (enemy?.hp) drawAlert(enemy, moment);
    if (kit.carrying) {
      const back = ahead(me, radians(me.aim, moment.rules), -22);
      moment.actors.stamp(core, moment.colours.player, back, { angle: moment.time, scale: 0.75 });
    }
  }

  /** @param {Moment} moment */
  #enemyInSight({ frame, time }) {
    if (frame.enemy) this.#lastSeen = { enemy: frame.enemy, time };
    const seen = this.#lastSeen;
    return seen && time - seen.time < AFTERIMAGE_SECONDS ? seen.enemy : null;
  }
}

class Figure {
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

  /** @type {(body: EnemyView | null, moment: Moment) => void} */
  draw(body, moment) {
    this.recoil *= Math.exp(-moment.step * 16);
    this.flinch = Math.max(0, this.flinch - moment.step * 7);
    if (body?.hp) {
      this.#walk(body, moment);
      this.#drawTrail(body, moment);
      this.#drawBody(body, moment);
      this.#drawHealth(body, moment);
      drawActivity(body, this.who, moment);
    }
    this.#last = body && { x: body.x, y: body.y };
  }

  /** @param {Moment} moment */
  #sprite({ shadow }) {
    return shadow && this.who === "enemy" ? shadowBody : BODIES[this.who];
  }

  /** @type {(body: EnemyView, moment: Moment) => void} */
  #walk(body, { step }) {
    const last = this.#last ?? body;
    const moved = distance(last, body);
    if (moved) this.#heading = Math.atan2(body.y - last.y, body.x - last.x);
    this.#walked += moved;
    this.#swing = clamp(this.#swing + (moved ? step : -step) * 8, 0, 1);
  }

  /** @type {(body: EnemyView, moment: Moment) => void} */
  #drawTrail(body, moment) {
    const { actors, colours, time, rules, step } = moment;
    const life = 0.26;
    if (body.dash && step) this.#trail.push({ x: body.x, y: body.y, time });
    this.#trail = this.#trail.filter((ghost) => time - ghost.time < life);
    for (const ghost of this.#trail) {
      const left = 1 - (time - ghost.time) / life;
      const pose = { angle: radians(body.aim, rules), alpha: left * 0.3, light: true };
      actors.stamp(this.#sprite(moment), colours[this.who], ghost, pose);
    }
  }

  /** @type {(body: EnemyView, moment: Moment) => void} */
  #drawBody(body, moment) {
    const { actors, colours, rules, arena } = moment;
    const [sprite, colour] = [this.#sprite(moment), colours[this.who]];
    const angle = radians(body.aim, rules);
    const stride = Math.sin((this.#walked / STRIDE) * TURN) * this.#swing;
    const pose = { angle, scale: FIGURE };

    actors.stamp(glow, colour, body, { scale: 1.7, alpha: 0.4 });
    actors.stamp(glow, INK, { x: body.x + 3, y: body.y + 5 }, { scale: 1.3 });
    for (const side of [-1, 1]) {
      const hip = ahead(body, this.#heading + Math.PI / 2, side * 8);
      const foot = ahead(hip, this.#heading, stride * side * 15);
      actors.stamp(boot, INK, foot, { angle: this.#heading });
    }
    if (arena.weapons[body.weapon].plate) actors.stamp(plate, colour, body, pose);
    const hands = ahead(body, angle, -this.recoil * 6);
    const held = body.heal ? heldMedkit : HELD[body.weapon];
    const lowered = body.reload ? -0.55 + pulse(moment, 3) * 0.14 : 0;
    actors.stamp(held, colour, hands, { ...pose, angle: angle + lowered });
    const torso = { ...pose, angle: angle + stride * 0.09 };
    actors.stamp(sprite, colour, ahead(body, angle, -this.recoil * 2), torso);
    if (this.flinch) {
      actors.stamp(sprite, WHITE, body, { ...torso, alpha: this.flinch, light: true });
    }
    if (body.shield) {
      const turning = moment.calm ? 0 : moment.time * 0.6;
      actors.stamp(bubble, SHIELD, body, { angle: turning, alpha: 0.7 + this.flinch * 0.3 });
    }
  }

  /** @type {(body: EnemyView, moment: Moment) => void} */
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

/** @type {(body: EnemyView, who: Who, moment: Moment) => void} */
function drawActivity(body, who, moment) {
  const { air, arena, rules, colours } = moment;
  const weapon = arena.weapons[body.weapon];
  if (body.heal) {
    air.dial(body, 34, 1 - body.heal / rules.HEAL_TICKS, HEALTH);
    if (who === "enemy") caption(moment, "Healing", HEALTH, body.x, body.y + 52);
  } else if (body.reload) {
    air.dial(body, 34, 1 - body.reload / weapon.reload, colours.text, 2.5);
    if (who === "enemy") caption(moment, "Reloading", colours.text, body.x, body.y + 52);
  } else if (body.charge) {
    drawCharge(body, colours[who], moment);
  } else if (who === "enemy" && moment.shadow) {
    caption(moment, moment.shadow, colours.enemy, body.x, body.y + 52, { size: 12, alpha: 0.85 });
  }
}

/**
 * Two rails close on the line of fire, and meet as the railgun goes off.
 * @type {(body: EnemyView, colour: string, moment: Moment) => void}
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

/** @type {(enemy: EnemyView, moment: Moment) => void} */
function drawAlert({ x, y }, moment) {
  const { colours, frame, camera } = moment;
  const above = y - 58 - 13 / camera.zoom;
  if (frame.alert === "locked") caption(moment, "!", colours.enemy, x, above, { size: 28 });
  if (frame.alert === "searching") caption(moment, "?", colours.text, x, above, { size: 24 });
  if (frame.alert === "unaware") caption(moment, "Unaware", colours.muted, x, above + 5);
  if (frame.alert !== "stunned") return;
  caption(moment, "Misread", colours.memory, x, above, { size: 18 });
  for (let spark = 0; spark < 3; spark++) {
    const from = (spark * TURN) / 3 + (moment.calm ? 0 : moment.time * 6);
    moment.air.arc({ x, y }, 31, from, from + 1.1, colours.memory, 3);
  }
}
