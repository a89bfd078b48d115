/** A map's tiles, for collision and rays: a mirror of arena/maps/grid.py. */

// Sides before corners, in the order that the server resolves them.
const NEIGHBOURS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

export class Grid {
  #rows;
  #tile;

  /**
   * @param {string[]} rows
   * @param {number} tile
   */
  constructor(rows, tile) {
    this.#rows = rows;
    this.#tile = tile;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {number[][]} The top left corners of the solid tiles around a point on the floor.
   */
  obstacles(x, y) {
    const column = Math.floor(x / this.#tile);
    const row = Math.floor(y / this.#tile);
    return NEIGHBOURS.filter(([dx, dy]) => this.#rows[row + dy]?.[column + dx] !== ".").map(
      ([dx, dy]) => [(column + dx) * this.#tile, (row + dy) * this.#tile],
    );
  }

  /**
   * How far a shot travels along a unit vector, up to the limit.
   * @param {number} x
   * @param {number} y
   * @param {number} dx
   * @param {number} dy
   * @param {number} limit
   */
  ray(x, y, dx, dy, limit) {
    const tile = this.#tile;
    let column = Math.floor(x / tile);
    let row = Math.floor(y / tile);
    let nextX = dx ? ((column + Number(dx > 0)) * tile - x) / dx : Infinity;
    let nextY = dy ? ((row + Number(dy > 0)) * tile - y) / dy : Infinity;
    let travelled = 0;
    while (travelled < limit && ".~".includes(this.#rows[row][column])) {
      travelled = Math.min(nextX, nextY);
      if (nextX < nextY) {
        nextX += tile / Math.abs(dx);
        column += Math.sign(dx);
      } else {
        nextY += tile / Math.abs(dy);
        row += Math.sign(dy);
      }
    }
    return Math.min(travelled, limit);
  }
}
