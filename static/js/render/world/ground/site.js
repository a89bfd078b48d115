/** A map being painted: its tiles, a brush, and dice that fall the same way every time. */

import { Brush } from "../../engine/brush.js";
import { faded } from "../../engine/colour.js";

/** @typedef {{x: number, y: number, w: number, h: number}} Block */
/** @typedef {{x: number, y: number, radius: number, colour: string, power: number}} Lamp */

/**
 * A light that comes and goes while the level is played.
 * @typedef {{x: number, y: number, width: number, height: number, colour: string, rate: number,
 *   alpha: number}} Twinkle
 */

export class Site {
  /** @type {Lamp[]} */
  lamps = [];
  /** @type {Twinkle[]} */
  twinkles = [];
  #seed = 20250;

  /**
   * @param {import("../../../types.js").ArenaMap} map
   * @param {import("../walls.js").Walls} walls
   * @param {number} density
   */
  constructor(map, walls, density) {
    this.map = map;
    this.walls = walls;
    this.tile = walls.tile;
    this.width = walls.width;
    this.height = walls.height;
    this.brush = new Brush(walls.width, walls.height, density);
  }

  roll(low = 0, high = 1) {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return low + (this.#seed / 2147483647) * (high - low);
  }

  /** @type {<T>(choices: T[]) => T} */
  pick(choices) {
    return choices[Math.floor(this.roll(0, choices.length))];
  }

  /** The tile under a point. Beyond the map is wall. */
  at(/** @type {number} */ x, /** @type {number} */ y) {
    return this.map.rows[Math.floor(y / this.tile)]?.[Math.floor(x / this.tile)] ?? "#";
  }

  /** The corners of a grid of cells over the whole map. */
  grid(width = this.tile, height = width) {
    const corners = [];
    for (let y = 0; y < this.height; y += height) {
      for (let x = 0; x < this.width; x += width) corners.push({ x, y });
    }
    return corners;
  }

  /** @param {string} kind */
  tiles(kind) {
    return this.grid().filter(({ x, y }) => this.at(x, y) === kind);
  }

  /** Some tiles of one kind, as their centres. */
  scatter(/** @type {string} */ kind, /** @type {number} */ share) {
    const chosen = this.tiles(kind).filter(() => this.roll() < share);
    return chosen.map(({ x, y }) => ({ x: x + this.tile / 2, y: y + this.tile / 2 }));
  }

  /** @param {string} kinds */
  region(kinds) {
    const path = new Path2D();
    for (const kind of kinds) for (const { x, y, w, h } of this.blocks(kind)) path.rect(x, y, w, h);
    return path;
  }

  /**
   * The tiles of one kind, gathered into rectangles.
   * @param {string} kind
   */
  blocks(kind) {
    const { tile } = this;
    /** @type {Block[]} */
    const blocks = [];
    this.map.rows.forEach((row, r) => {
      for (const run of row.matchAll(new RegExp(`[${kind}]+`, "g"))) {
        const [x, y, w] = [run.index * tile, r * tile, run[0].length * tile];
        const above = blocks.find((b) => b.x === x && b.w === w && b.y + b.h === y);
        if (above) above.h += tile;
        else blocks.push({ x, y, w, h: tile });
      }
    });
    return blocks;
  }

  /**
   * Paint along each side of a kind of tile that meets another kind. The brush is turned so that
   * the side runs along the x axis, centred on the origin, with the inside below it.
   * @param {string} kind
   * @param {(facing: "north" | "east" | "south" | "west") => void} paint
   */
  borders(kind, paint) {
    const half = this.tile / 2;
    const sides = /** @type {const} */ ([
      ["north", 0, -1], ["east", 1, 0], ["south", 0, 1], ["west", -1, 0],
    ]);
    for (const { x, y } of this.tiles(kind)) {
      sides.forEach(([facing, dx, dy], quarter) => {
        if (this.at(x + dx * this.tile, y + dy * this.tile) === kind) return;
        const angle = (quarter * Math.PI) / 2;
        this.brush.at(x + half + dx * half, y + half + dy * half, angle, () => paint(facing));
      });
    }
  }

  /** Fine grit all over, so that no surface is flat. */
  grit(/** @type {number} */ alpha) {
    const size = 250;
    const patch = new Brush(size, size, this.brush.density);
    for (let i = 0; i < 2600; i++) {
      const colour = faded(this.pick(["#000000", "#000000", "#ffffff"]), this.roll(0, alpha));
      patch.box(this.roll(0, size), this.roll(0, size), this.roll(1, 2.6), this.roll(1, 2), colour);
    }
    for (const { x, y } of this.grid(size)) {
      this.brush.context.drawImage(patch.canvas, x, y, size, size);
    }
  }

  /** @type {(x: number, y: number, paint: string, width?: number) => void} */
  crack(x, y, paint, width = 1) {
    const points = [x, y];
    let heading = this.roll(0, 6.3);
    for (let bends = this.roll(4, 9); bends > 0; bends--) {
      heading += this.roll(-0.8, 0.8);
      const [lastX, lastY] = points.slice(-2);
      const length = this.roll(6, 16);
      points.push(lastX + Math.cos(heading) * length, lastY + Math.sin(heading) * length);
    }
    this.brush.line(points, paint, width);
  }

  /**
   * An uneven round patch.
   * @type {(x: number, y: number, radius: number, paint: string, corners?: number) => Brush}
   */
  blot(x, y, radius, paint, corners = 9) {
    const start = this.roll(0, 6.3);
    const points = Array.from({ length: corners }, (_, i) => {
      const [angle, out] = [start + (i / corners) * 2 * Math.PI, radius * this.roll(0.7, 1.1)];
      return [x + Math.cos(angle) * out, y + Math.sin(angle) * out];
    });
    return this.brush.shape(points.flat(), paint);
  }
}
