/** What blocks sight on a map: the outlines of its walls and props. */

import { ahead, bearing } from "../../geometry.js";
import { Grid } from "../../play/grid.js";

/** @import { Spot } from "../../geometry.js" */

/** Far enough that a shadow's end is never in the light. */
const FAR = 3000;

export class Walls {
  /**
   * Each runs clockwise round its solid, so the open side is on its left.
   * @type {[Spot, Spot][]}
   */
  edges = [];
  #grid;

  /**
   * @param {string[]} rows
   * @param {number} tile
   */
  constructor(rows, tile) {
    this.rows = rows;
    this.tile = tile;
    this.#grid = new Grid(rows, tile);
    this.width = rows[0].length * tile;
    this.height = rows.length * tile;
    rows.forEach((row, r) => [...row].forEach((_, c) => this.#outline(c, r)));
  }

  /** @type {(column: number, row: number) => boolean} */
  solid(column, row) {
    return "#o".includes(this.rows[row]?.[column] ?? "#");
  }

  /** Where a line from a point first meets a wall, or its end. */
  cast(/** @type {Spot} */ from, /** @type {number} */ angle, /** @type {number} */ length) {
    const free = this.#grid.ray(from.x, from.y, Math.cos(angle), Math.sin(angle), length);
    return ahead(from, angle, free);
  }

  /**
   * The shadows that a light throws. They start at the far side of each wall, which leaves the wall
   * itself lit.
   * @param {Spot} light
   * @param {number} radius
   */
  shadows(light, radius) {
    const path = new Path2D();
    for (const [a, b] of this.edges) {
      const facesAway = (b.x - a.x) * (light.y - a.y) - (b.y - a.y) * (light.x - a.x) > 0;
      if (!facesAway) continue;
      const gapX = Math.max(Math.min(a.x, b.x) - light.x, light.x - Math.max(a.x, b.x), 0);
      const gapY = Math.max(Math.min(a.y, b.y) - light.y, light.y - Math.max(a.y, b.y), 0);
      if (gapX ** 2 + gapY ** 2 > radius ** 2) continue;
      const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
      path.moveTo(a.x, a.y);
      path.lineTo(b.x, b.y);
      for (const corner of [b, middle, a]) {
        const end = ahead(light, bearing(light, corner), FAR);
        path.lineTo(end.x, end.y);
      }
    }
    return path;
  }

  /** Add the edges that begin at this tile, each as long as it runs straight. */
  #outline(/** @type {number} */ column, /** @type {number} */ row) {
    for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const exposed = (/** @type {number} */ n) =>
        this.rows[row + dy * n]?.[column + dx * n] !== undefined &&
        this.solid(column + dx * n, row + dy * n) &&
        !this.solid(column + dx * n + dy, row + dy * n - dx);
      if (!exposed(0) || exposed(-1)) continue;
      let run = 1;
      while (exposed(run)) run++;
      const x = (column + (1 - dx + dy) / 2) * this.tile;
      const y = (row + (1 - dx - dy) / 2) * this.tile;
      this.edges.push([{ x, y }, { x: x + dx * run * this.tile, y: y + dy * run * this.tile }]);
    }
  }
}
