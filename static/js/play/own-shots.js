/**
 * The player's bullets and beams, flown here so that they leave the muzzle at once. They only
 * draw: the server judges each shot against the same picture and reports the hits.
 */

import { aimOf, radians } from "../geometry.js";

/** @typedef {import("../types.js").EventView} EventView */
/** @import { Spot } from "../geometry.js" */

/**
 * @typedef {Spot & {id: number, aim: number, dx: number, dy: number, speed: number,
 *   left: number, meetsWall: boolean}} Bullet
 */

export class OwnShots {
  /** @type {Bullet[]} */
  #bullets = [];
  /** Counts down, so that an id is never one of the server's. */
  #lastId = 0;
  #rules;
  #grid;

  /**
   * @param {Record<string, number>} rules
   * @param {import("./grid.js").Grid} grid
   */
  constructor(rules, grid) {
    this.#rules = rules;
    this.#grid = grid;
  }

  /** @returns {import("../types.js").BulletView[]} */
  get views() {
    return this.#bullets.map(({ id, x, y, aim }) => [id, x, y, aim, 0]);
  }

  /**
   * @param {import("../types.js").Weapon} weapon
   * @param {Spot & {aim: number}} from
   * @param {Spot | null} enemy
   * @returns {EventView[]}
   */
  fire(weapon, { x, y, aim }, enemy) {
    const bullets = Array.from({ length: weapon.pellets }, (_, pellet) => {
      const fan = weapon.pellets > 1 ? weapon.fan * (pellet / (weapon.pellets - 1) - 0.5) : 0;
      const angle = radians(aim, this.#rules) + fan;
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      const left = this.#grid.ray(x, y, dx, dy, weapon.range);
      const heading = aimOf(angle, this.#rules);
      const flight = { speed: weapon.speed, left, meetsWall: left < weapon.range };
      return { id: --this.#lastId, x, y, aim: heading, dx, dy, ...flight };
    });
    if (weapon.speed) {
      this.#bullets.push(...bullets);
      return [];
    }
    return bullets.flatMap((beam) => {
      const impact = this.#fly(beam, beam.left, enemy);
      return [{ kind: "beam", who: "player", x, y, aim, to: [beam.x, beam.y] }, ...impact];
    });
  }

  /**
   * @param {number} ticks
   * @param {Spot | null} enemy
   * @returns {EventView[]} Impacts on walls.
   */
  advance(ticks, enemy) {
    const impacts = this.#bullets.flatMap((each) => this.#fly(each, each.speed * ticks, enemy));
    this.#bullets = this.#bullets.filter(({ left }) => left > 0);
    return impacts;
  }

  /**
   * @param {Bullet} bullet
   * @param {number} stretch
   * @param {Spot | null} enemy
   * @returns {EventView[]}
   */
  #fly(bullet, stretch, enemy) {
    let flown = Math.min(stretch, bullet.left);
    bullet.left -= flown;
    if (enemy) {
      const [x, y] = [enemy.x - bullet.x, enemy.y - bullet.y];
      const along = Math.min(Math.max(x * bullet.dx + y * bullet.dy, 0), flown);
      if (Math.hypot(x - bullet.dx * along, y - bullet.dy * along) <= this.#rules.BODY_RADIUS) {
        [flown, bullet.left, bullet.meetsWall] = [along, 0, false];
      }
    }
    bullet.x += bullet.dx * flown;
    bullet.y += bullet.dy * flown;
    if (bullet.left > 0 || !bullet.meetsWall) return [];
    return [{ kind: "impact", who: "player", x: bullet.x, y: bullet.y, aim: bullet.aim }];
  }
}
