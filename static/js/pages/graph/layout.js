/** Places a graph's nodes with d3-force so that no two labels overlap. */

import {
  forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY,
} from "../../../vendor/d3-force.js";

/**
 * A node with its label: a rectangle, by its centre.
 * @typedef {{id: string, width: number, height: number, x: number, y: number}} Box
 * @typedef {{width: number, height: number}} Size
 */

const TICKS = 300;
const MARGIN = 10;
/** The share of the canvas that labels may cover before it has to grow. */
const DENSITY = 0.42;
const SEARCH_STEP = 4;

/**
 * Moves the boxes into place. Earlier boxes keep their spot when two want the same one.
 * @param {Box[]} boxes
 * @param {{source: string, target: string}[]} edges
 * @param {Size} least The room on offer.
 * @returns {Size} The room taken: as wide, and taller if the labels need it.
 */
export function arrange(boxes, edges, least) {
  const area = boxes.reduce((sum, box) => sum + box.width * box.height, 0);
  const height = Math.max(least.height, Math.ceil(area / DENSITY / least.width));
  const size = { width: least.width, height };
  simulate(boxes, edges, size);
  stretch(boxes, size);
  boxes.forEach((box, index) => {
    while (!settle(box, boxes.slice(0, index), size)) size.height += box.height;
  });
  return size;
}

/**
 * As many of the first boxes as `arrange` can place without taking more room.
 * @template {Box} T
 * @param {T[]} boxes
 * @param {Size} room
 */
export function fitting(boxes, room) {
  let free = room.width * room.height * DENSITY;
  return boxes.filter((box) => (free -= box.width * box.height) >= 0);
}

/**
 * @param {Box[]} boxes
 * @param {{source: string, target: string}[]} edges
 * @param {Size} size
 */
function simulate(boxes, edges, size) {
  const spacing = Math.sqrt((size.width * size.height) / boxes.length);
  const links = edges.map(({ source, target }) => ({ source, target }));
  // d3 gives unplaced nodes a fixed spiral, so one graph always gets one picture.
  for (const box of boxes) box.x = box.y = NaN;
  forceSimulation(boxes)
    .force("link", forceLink(links).id((box) => /** @type {Box} */ (box).id).distance(spacing))
    .force("charge", forceManyBody().strength(-spacing * 7))
    .force("collide", forceCollide(spacing * 0.3))
    .force("x", forceX().strength((0.09 * size.height) / size.width))
    .force("y", forceY().strength((0.09 * size.width) / size.height))
    .stop()
    .tick(TICKS);
}

/**
 * @param {Box[]} boxes
 * @param {Size} size
 */
function stretch(boxes, size) {
  for (const [axis, extent] of /** @type {const} */ ([["x", "width"], ["y", "height"]])) {
    const low = Math.min(...boxes.map((box) => box[axis]));
    const span = Math.max(...boxes.map((box) => box[axis])) - low;
    for (const box of boxes) {
      const inset = box[extent] / 2 + MARGIN * 2;
      const share = span ? (box[axis] - low) / span : 0.5;
      box[axis] = inset + share * (size[extent] - 2 * inset);
    }
  }
}

/**
 * Moves a box to the nearest spot that is clear of the others, searching in widening rings.
 * @param {Box} box
 * @param {Box[]} others
 * @param {Size} size
 * @returns {boolean} False if there is none.
 */
function settle(box, others, size) {
  for (let radius = 0; radius < size.width + size.height; radius += SEARCH_STEP) {
    const steps = Math.max(1, Math.ceil(radius / 2));
    for (let step = 0; step < steps; step++) {
      const angle = (step / steps) * 2 * Math.PI;
      const x = within(box.x + radius * Math.cos(angle), box.width, size.width);
      const y = within(box.y + radius * Math.sin(angle), box.height, size.height);
      const clear = others.every(
        (other) =>
          Math.abs(other.x - x) * 2 >= other.width + box.width ||
          Math.abs(other.y - y) * 2 >= other.height + box.height,
      );
      if (clear) {
        Object.assign(box, { x, y });
        return true;
      }
    }
  }
  return false;
}

/**
 * @param {number} centre
 * @param {number} extent
 * @param {number} room
 */
function within(centre, extent, room) {
  return Math.max(extent / 2 + MARGIN, Math.min(centre, room - extent / 2 - MARGIN));
}
