/** One layer of the picture, drawn afresh each frame from a pool of Phaser objects. */

import { ahead, TURN } from "../../geometry.js";
import { toNumber } from "./colour.js";

/** @import { Spot } from "../../geometry.js" */
/** @import { Sprite, Stamp, Stamps } from "./stamps.js" */

/**
 * @typedef {object} Pose
 * @property {number} [angle]
 * @property {number} [scale]
 * @property {number} [length] Its scale along its own direction, where that differs.
 * @property {number} [alpha]
 * @property {boolean} [light] Adds to what is under it.
 */

/** @typedef {{size?: number, scale?: number, alpha?: number}} TextStyle */

/** Within a layer, strokes lie under stamps, and stamps lie in the order that they were made. */
export class Pen {
  /** @type {Phaser.GameObjects.Image[]} */
  #pool = [];
  #used = 0;
  #fresh = true;

  /**
   * @param {Phaser.Scene} scene
   * @param {Stamps} stamps
   */
  constructor(scene, stamps) {
    this.scene = scene;
    this.stamps = stamps;
    this.graphics = scene.make.graphics({}, false);
    this.layer = scene.add.layer([this.graphics]);
  }

  /** @type {(sprite: Sprite, colour: string, at: Spot, pose?: Pose) => void} */
  stamp(sprite, colour, at, pose = {}) {
    this.#place(this.stamps.sprite(sprite, colour), at.x, at.y, pose);
  }

  /** @type {(text: string, colour: string, x: number, y: number, style?: TextStyle) => void} */
  text(text, colour, x, y, { size = 13, ...pose } = {}) {
    const { ratio } = this.stamps;
    const stamp = this.stamps.text(text, colour, size);
    this.#place(stamp, Math.round(x * ratio) / ratio, Math.round(y * ratio) / ratio, pose);
  }

  /** @type {(from: Spot, to: Spot, colour: string, width: number, alpha?: number) => void} */
  line(from, to, colour, width, alpha = 1) {
    this.#strokes.lineStyle(width, toNumber(colour), alpha).lineBetween(from.x, from.y, to.x, to.y);
  }

  /** @type {(at: Spot, radius: number, colour: string, width: number, alpha?: number) => void} */
  ring(at, radius, colour, width, alpha = 1) {
    this.#strokes.lineStyle(width, toNumber(colour), alpha).strokeCircle(at.x, at.y, radius);
  }

  /**
   * @type {(at: Spot, radius: number, from: number, to: number, colour: string, width: number,
   *   alpha?: number) => void}
   */
  arc(at, radius, from, to, colour, width, alpha = 1) {
    const strokes = this.#strokes.lineStyle(width, toNumber(colour), alpha);
    strokes.beginPath().arc(at.x, at.y, radius, from, to).strokePath();
  }

  /**
   * A broken ring, in straight strokes: Phaser cuts every arc into a hundred.
   * @type {(at: Spot, radius: number, colour: string, width: number, alpha?: number) => void}
   */
  dashes(at, radius, colour, width, alpha = 1) {
    const each = TURN / Math.round(Math.sqrt(radius) * 1.8);
    for (let from = 0; from < TURN - each / 2; from += each) {
      this.line(ahead(at, from, radius), ahead(at, from + each / 2, radius), colour, width, alpha);
    }
  }

  /**
   * A ring that fills clockwise from the top.
   * @type {(at: Spot, radius: number, share: number, colour: string, width?: number) => void}
   */
  dial(at, radius, share, colour, width = 3) {
    this.ring(at, radius, colour, width, 0.2);
    const top = -Math.PI / 2;
    if (share > 0) this.arc(at, radius, top, top + share * 2 * Math.PI, colour, width);
  }

  /** @type {(at: Spot, radius: number, colour: string, alpha?: number) => void} */
  disc(at, radius, colour, alpha = 1) {
    this.#strokes.fillStyle(toNumber(colour), alpha).fillCircle(at.x, at.y, radius);
  }

  /**
   * @type {(x: number, y: number, w: number, h: number, colour: string, alpha?: number) => void}
   */
  box(x, y, w, h, colour, alpha = 1) {
    this.#strokes.fillStyle(toNumber(colour), alpha).fillRect(x, y, w, h);
  }

  /** End the frame: whatever was not drawn in it disappears. */
  lift() {
    if (this.#fresh) this.graphics.clear();
    for (const image of this.#pool.slice(this.#used)) image.setVisible(false);
    this.#used = 0;
    this.#fresh = true;
  }

  get #strokes() {
    if (this.#fresh) this.graphics.clear();
    this.#fresh = false;
    return this.graphics;
  }

  /** @type {(stamp: Stamp, x: number, y: number, pose: Pose) => void} */
  #place({ key, density }, x, y, { angle = 0, scale = 1, length = scale, alpha = 1, light }) {
    if (this.#used === this.#pool.length) {
      this.#pool.push(this.scene.make.image({ key }, false));
      this.layer.add(this.#pool[this.#used]);
    }
    const image = this.#pool[this.#used++];
    if (image.texture.key !== key) image.setTexture(key);
    image.setPosition(x, y).setRotation(angle).setScale(length / density, scale / density);
    image.setAlpha(alpha).setBlendMode(light ? "ADD" : "NORMAL").setVisible(true);
  }
}
