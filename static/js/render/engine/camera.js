/** Which part of the world is on screen. */

import { ahead, clamp, distance, mix, radians } from "../../geometry.js";
import { get, reducedMotion } from "../../settings/store.js";

/** Every screen shows about this much world, so that a larger one is no advantage. */
const VIEW_AREA = 1460 * 820;
/** Any smaller, and a weapon cannot be told on a phone. */
const LEAST_ZOOM = 0.56;
const LEAD = 140;
const LEAD_PER_REACH = 0.28;
/** CSS pixels that it may look past the world's edge, to keep the player clear of the HUD. */
const OVERSHOOT = { x: 40, y: 120 };
/** Thumbs and their buttons cover more, as does the HUD of a narrow screen. */
const CROWDED_OVERSHOOT = { x: 220, y: 260 };
const NO_OVERSHOOT = { x: 0, y: 0 };
/** The share of the screen that may show nothing. */
const MOST_OVERSHOOT = 0.27;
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
  /** @type {import("../../geometry.js").Spot | null} */
  #lead = null;
  #shake = 0;
  #wide = false;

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
    this.#wide = wide;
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
   * @param {import("../../geometry.js").Spot | null} cursor In CSS pixels.
   * @param {number} step
   */
  follow({ me, mind }, cursor, step) {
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
    this.#centre(body.x + this.#lead.x, body.y + this.#lead.y, jolt);
  }

  /** @param {number} time */
  drift(time) {
    const { WORLD_WIDTH, WORLD_HEIGHT } = this.rules;
    const x = WORLD_WIDTH / 2 + Math.sin(time * 0.09) * 240;
    this.#centre(x, WORLD_HEIGHT / 2 + Math.sin(time * 0.06) * 180, { x: 0, y: 0 });
  }

  /** @type {(x: number, y: number) => import("../../geometry.js").Spot} */
  toWorld(x, y) {
    return { x: this.left + x / this.zoom, y: this.top + y / this.zoom };
  }

  /** @type {(x: number, y: number) => import("../../geometry.js").Spot} */
  toScreen(x, y) {
    return { x: (x - this.left) * this.zoom, y: (y - this.top) * this.zoom };
  }

  /** Whether a point of the world is in view, or within `margin` CSS pixels of it. */
  shows(/** @type {number} */ x, /** @type {number} */ y, margin = 0) {
    const at = this.toScreen(x, y);
    const { width, height } = this;
    return at.x > -margin && at.y > -margin && at.x < width + margin && at.y < height + margin;
  }

  /** @type {(x: number, y: number, jolt: import("../../geometry.js").Spot) => void} */
  #centre(x, y, jolt) {
    const crowded = document.documentElement.dataset.device === "touch" || this.height > this.width;
    const past = this.#wide ? NO_OVERSHOOT : crowded ? CROWDED_OVERSHOOT : OVERSHOOT;
    this.left = this.#snap(this.#corner(x, this.width, this.rules.WORLD_WIDTH, past.x) + jolt.x);
    this.top = this.#snap(this.#corner(y, this.height, this.rules.WORLD_HEIGHT, past.y) + jolt.y);
  }

  /** @type {(centre: number, view: number, world: number, overshoot: number) => number} */
  #corner(centre, view, world, overshoot) {
    const half = view / 2 / this.zoom;
    const past = Math.min(overshoot, view * MOST_OVERSHOOT) / this.zoom;
    const slack = Math.max(world / 2 - half + past, 0);
    return world / 2 + clamp(centre - world / 2, -slack, slack) - half;
  }

  /** On a whole pixel the ground is copied rather than resampled: sharper, and much faster. */
  #snap(/** @type {number} */ corner) {
    return Math.round(corner * this.scale) / this.scale;
  }
}
