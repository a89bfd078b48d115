/** Which part of the world is on screen. */

import { ahead, clamp, distance, mix, radians } from "../../geometry.js";
import { get, reducedMotion } from "../../settings/store.js";

/** @import { Spot } from "../../geometry.js" */
/** @import { Box } from "../overlay/hud-boxes.js" */

/** Every screen shows about this much world, so that a larger one is no advantage. */
const VIEW_AREA = 1460 * 820;
/** Any smaller, and a weapon cannot be told on a phone. */
const LEAST_ZOOM = 0.56;
const LEAD = 140;
const LEAD_PER_REACH = 0.28;
/** Pixels of the world that stay in the clear round the player: the body, and its health bar. */
const CLEARANCE = 56;
/** The enemy's view stands back, since its guesses lie far beyond its sight. */
const WIDE_ZOOM = 0.68;
const HARDEST_SHAKE = 14;

export class Camera {
  /** The view's corner, in the world. */
  left = 0;
  top = 0;
  /** The view's size, in CSS pixels. */
  width = 1;
  height = 1;
  /** Canvas pixels to a CSS pixel. */
  ratio = 1;
  /** Canvas pixels to a pixel of the world. */
  scale = 1;
  /** @type {Spot | null} */
  #lead = null;
  #shake = 0;

  /** @param {Record<string, number>} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /** CSS pixels to a pixel of the world. */
  get zoom() {
    return this.scale / this.ratio;
  }

  /** @type {(width: number, height: number, ratio: number, wide: boolean) => void} */
  resize(width, height, ratio, wide) {
    const fair = Math.max(Math.sqrt((width * height) / VIEW_AREA), LEAST_ZOOM);
    const zoom = wide ? fair * WIDE_ZOOM : fair;
    // A tile covers whole pixels, so the ground shows no seams.
    const scale = Math.round(zoom * ratio * this.rules.TILE) / this.rules.TILE;
    Object.assign(this, { width, height, ratio, scale });
  }

  cut() {
    this.#lead = null;
    this.#shake = 0;
  }

  /** @param {number} force 0 to 1. */
  shake(force) {
    this.#shake = Math.max(this.#shake, force);
  }

  /**
   * Only the lead is eased: the body itself is followed exactly, so movement never feels late.
   * @param {import("../stage.js").Frame} frame
   * @param {Spot | null} cursor In CSS pixels.
   * @param {number} step
   * @param {Box | null} field The part of the view that the HUD never covers.
   */
  follow({ me, mind }, cursor, step, field) {
    const body = mind?.enemy ?? me;
    const calm = reducedMotion();
    const aimed = cursor && this.toWorld(cursor.x, cursor.y);
    const reach = aimed ? Math.min(distance(me, aimed) * LEAD_PER_REACH, LEAD) : LEAD * 0.8;
    const wanted = ahead({ x: 0, y: 0 }, radians(body.aim, this.rules), reach);
    const ease = 1 - Math.exp(-step * (cursor && !calm ? 7 : 2.5));
    const lead = this.#lead ?? wanted;
    this.#lead = { x: mix(lead.x, wanted.x, ease), y: mix(lead.y, wanted.y, ease) };

    this.#shake *= Math.exp(-step * 11);
    const sway = calm || !step ? 0 : this.#shake * get("shake") * HARDEST_SHAKE;
    const jolt = ahead({ x: 0, y: 0 }, Math.random() * 2 * Math.PI, sway);
    this.#centre(body.x + this.#lead.x, body.y + this.#lead.y);
    if (field) this.#keepInside(field, body);
    this.#settle(jolt);
  }

  /** @param {number} time */
  drift(time) {
    const { WORLD_WIDTH, WORLD_HEIGHT } = this.rules;
    const x = WORLD_WIDTH / 2 + Math.sin(time * 0.09) * 240;
    this.#centre(x, WORLD_HEIGHT / 2 + Math.sin(time * 0.06) * 180);
    this.#settle({ x: 0, y: 0 });
  }

  /** @type {(x: number, y: number) => Spot} */
  toWorld(x, y) {
    return { x: this.left + x / this.zoom, y: this.top + y / this.zoom };
  }

  /** @type {(x: number, y: number) => Spot} */
  toScreen(x, y) {
    return { x: (x - this.left) * this.zoom, y: (y - this.top) * this.zoom };
  }

  /** Whether a point of the world is in view, or within `margin` CSS pixels of it. */
  shows(/** @type {number} */ x, /** @type {number} */ y, margin = 0) {
    const at = this.toScreen(x, y);
    const { width, height } = this;
    return at.x > -margin && at.y > -margin && at.x < width + margin && at.y < height + margin;
  }

  /** As near to a point as the world's edges allow. */
  #centre(/** @type {number} */ x, /** @type {number} */ y) {
    /** @type {(centre: number, view: number, world: number) => number} */
    const corner = (centre, view, world) => {
      const half = view / 2 / this.zoom;
      return within(centre, half, world - half) - half;
    };
    this.left = corner(x, this.width, this.rules.WORLD_WIDTH);
    this.top = corner(y, this.height, this.rules.WORLD_HEIGHT);
  }

  /**
   * This wins over the lead and over the world's edges, so nothing can hide the player.
   * @type {(field: Box, body: Spot) => void}
   */
  #keepInside({ left, top, right, bottom }, { x, y }) {
    const { zoom } = this;
    this.left = x - within(x - this.left, left / zoom + CLEARANCE, right / zoom - CLEARANCE);
    this.top = y - within(y - this.top, top / zoom + CLEARANCE, bottom / zoom - CLEARANCE);
  }

  /** On a whole pixel the ground is copied rather than resampled: sharper, and much faster. */
  #settle(/** @type {Spot} */ jolt) {
    this.left = Math.round((this.left + jolt.x) * this.scale) / this.scale;
    this.top = Math.round((this.top + jolt.y) * this.scale) / this.scale;
  }
}

/**
 * Like `clamp`, but midway between limits that have crossed.
 * @type {(value: number, low: number, high: number) => number}
 */
function within(value, low, high) {
  return low > high ? (low + high) / 2 : clamp(value, low, high);
}
