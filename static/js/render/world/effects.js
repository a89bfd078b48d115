/** Whatever shows for a while and is gone: sparks, rings, smoke and rising words. */

import { ahead, mix, TURN } from "../../geometry.js";
import { caption } from "../instant.js";
import { glow } from "./sprites/lights.js";

/** @import { Spot } from "../../geometry.js" */
/** @import { Instant } from "../instant.js" */
/** @import { Sprite } from "../engine/stamps.js" */

/**
 * Draws an effect at `age`, which runs from 0 to 1.
 * @typedef {(age: number, instant: Instant) => void} Drawing
 */

/** Past this the oldest go, so that no fight can slow the picture. */
const MOST = 160;

/** Fast at first, then settling. */
export const easeOut = (/** @type {number} */ age) => 1 - (1 - age) ** 3;

export class Effects {
  /** @type {{lived: number, life: number, drawing: Drawing}[]} */
  #live = [];

  /** @type {(seconds: number, drawing: Drawing) => void} */
  add(seconds, drawing) {
    this.#live.push({ lived: 0, life: seconds, drawing });
    if (this.#live.length > MOST) this.#live.shift();
  }

  /** Each is drawn before it ages, so the briefest still shows at a low frame rate. */
  draw(/** @type {Instant} */ instant) {
    for (const effect of this.#live) {
      effect.drawing(effect.lived / effect.life, instant);
      effect.lived += instant.step;
    }
    this.#live = this.#live.filter(({ lived, life }) => lived < life);
  }

  /** @type {(at: Spot, colour: string, radius: number, seconds: number) => void} */
  light(at, colour, radius, seconds) {
    this.add(seconds, (age, { air, calm }) => {
      const alpha = (1 - age) * (calm ? 0.3 : 0.8);
      air.stamp(glow, colour, at, { scale: radius / 32, alpha, light: true });
    });
  }

  /**
   * @type {(at: Spot, colour: string, from: number, to: number, seconds: number,
   *   width?: number) => void}
   */
  ring(at, colour, from, to, seconds, width = 3) {
    this.add(seconds, (age, { air }) => {
      air.ring(at, mix(from, to, easeOut(age)), colour, width * (1 - age * 0.6), 1 - age);
    });
  }

  /**
   * Throw out pieces, all round or in a fan.
   * @param {Sprite} sprite
   * @param {string} colour
   * @param {Spot} at
   * @param {{count: number, reach: number, seconds: number, scale: number, angle?: number,
   *   fan?: number, spin?: number, light?: boolean}} style
   */
  spray(sprite, colour, at, style) {
    const { count, reach, seconds, scale, angle = 0, fan = TURN, spin = 0, light } = style;
    const pieces = Array.from({ length: count }, () => ({
      heading: angle + (Math.random() - 0.5) * fan,
      power: mix(0.35, 1, Math.random()),
    }));
    this.add(seconds, (age, { air }) => {
      const flown = easeOut(age);
      for (const { heading, power } of pieces) {
        air.stamp(sprite, colour, ahead(at, heading, reach * power * flown), {
          angle: heading + spin * power * flown,
          scale: scale * mix(0.6, 1.2, power),
          alpha: 1 - age ** 2,
          light,
        });
      }
    });
  }

  /**
   * Leave a mark on the floor.
   * @type {(sprite: Sprite, colour: string, at: Spot, scale: number, seconds: number) => void}
   */
  mark(sprite, colour, at, scale, seconds) {
    const angle = Math.random() * TURN;
    this.add(seconds, (age, { floor }) => {
      floor.stamp(sprite, colour, at, { angle, scale, alpha: Math.min(0.85, (1 - age) * 3) });
    });
  }

  /** @type {(text: string, colour: string, at: Spot, seconds?: number) => void} */
  words(text, colour, at, seconds = 1.1) {
    this.add(seconds, (age, instant) => {
      const y = at.y - 58 - (instant.calm ? 0 : easeOut(age) * 26);
      caption(instant, text, colour, at.x, y, { size: 17, alpha: Math.min(1, (1 - age) * 3) });
    });
  }
}
