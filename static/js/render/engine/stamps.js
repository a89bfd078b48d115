/** Textures, each painted the first time that it is needed. */

import { palette } from "../../palette.js";
import { Brush } from "./brush.js";
import { faded, INK } from "./colour.js";

/**
 * Art that is painted around the origin, facing east, in any colour.
 * @typedef {object} Sprite
 * @property {[width: number, height: number]} size
 * @property {(brush: Brush, colour: string) => void} paint
 */

/** @typedef {{key: string, density: number}} Stamp */

/** Sprites are turned, which blurs them unless they have pixels to spare. */
const SPARE = 1.6;

export class Stamps {
  /** @type {Map<Sprite | string, Map<string, Stamp>>} */
  #made = new Map();
  #count = 0;
  #density = 1;
  ratio = 1;
  /** Kept, because new lettering is wanted in the thick of a fight. */
  #typeface = palette().display;
  #ruler = new Brush(1, 1).context;

  /** @param {Phaser.Textures.TextureManager} textures */
  constructor(textures) {
    this.textures = textures;
  }

  /** Forget what was painted for a screen of another density. */
  sharpen(/** @type {number} */ ratio, /** @type {number} */ scale) {
    const density = Math.ceil(Math.max(ratio, scale) * SPARE * 2) / 2;
    if (density === this.#density && ratio === this.ratio) return;
    for (const variants of this.#made.values()) {
      for (const { key } of variants.values()) this.textures.remove(key);
    }
    this.#made.clear();
    this.#density = density;
    this.ratio = ratio;
  }

  /** @type {(sprite: Sprite, colour: string) => Stamp} */
  sprite(sprite, colour) {
    return this.#once(sprite, colour, () => {
      const [width, height] = sprite.size;
      const brush = new Brush(width, height, this.#density);
      brush.at(width / 2, height / 2, 0, () => sprite.paint(brush, colour));
      return brush;
    });
  }

  /** @type {(text: string, colour: string, size: number) => Stamp} */
  text(text, colour, size) {
    return this.#once(text, colour + size, () => {
      const style = { font: `700 ${size}px ${this.#typeface}`, letterSpacing: "0.07em" };
      const capitals = text.toUpperCase();
      const { width } = Object.assign(this.#ruler, style).measureText(capitals);
      // An even number of pixels each way keeps a centred label on the pixel grid.
      const [x, y] = [width / 2 + 4, size].map((half) => Math.ceil(half * this.ratio) / this.ratio);
      const brush = new Brush(x * 2, y * 2, this.ratio);
      Object.assign(brush.context, style, { textAlign: "center", textBaseline: "middle" });
      Object.assign(brush.context, { strokeStyle: faded(INK, 0.85), lineWidth: 3.5 });
      brush.context.strokeText(capitals, x, y);
      return brush.write(capitals, x, y, style.font, colour);
    });
  }

  /** @type {(subject: Sprite | string, variant: string, paint: () => Brush) => Stamp} */
  #once(subject, variant, paint) {
    let variants = this.#made.get(subject);
    if (!variants) this.#made.set(subject, (variants = new Map()));
    let stamp = variants.get(variant);
    if (!stamp) {
      const { canvas, density } = paint();
      variants.set(variant, (stamp = { key: `stamp-${this.#count++}`, density }));
      addTexture(this.textures, stamp.key, canvas);
    }
    return stamp;
  }
}

/**
 * Phaser's own `addCanvas` reads every pixel back, which is slow and takes the canvas off the GPU.
 * @param {Phaser.Textures.TextureManager} textures
 * @param {string} key
 * @param {HTMLCanvasElement} canvas
 */
export function addTexture(textures, key, canvas) {
  const texture = /** @type {Phaser.Textures.Texture} */ (textures.create(key, canvas));
  texture.add("__BASE", 0, 0, 0, canvas.width, canvas.height);
  return texture;
}
