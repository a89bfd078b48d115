/** Where the page's own elements lie over the picture, and how much room they leave. */

/** @import { Spot } from "../../geometry.js" */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

export class HudBoxes {
  /** @type {Box[]} In CSS pixels from the picture's corner. */
  boxes = [];

  /** @param {HTMLElement} picture */
  constructor(picture) {
    const elements = [...document.querySelectorAll("[data-covers]")];
    // Measured only when something changes size, since asking on every frame forces a layout.
    const resizes = new ResizeObserver(() => {
      const corner = picture.getBoundingClientRect();
      this.boxes = elements
        .map((element) => element.getBoundingClientRect())
        .filter(({ width }) => width)
        .map(({ x, y, width, height }) => new DOMRect(x - corner.x, y - corner.y, width, height));
    });
    for (const element of [picture, ...elements]) resizes.observe(element);
  }
}

/** @type {(box: Box, point: Spot) => boolean} */
export const holds = ({ left, top, right, bottom }, { x, y }) =>
  x >= left && x <= right && y >= top && y <= bottom;

/**
 * Where a ray enters and leaves a box that is grown by a margin. It misses if it leaves first.
 * @type {(from: Spot, angle: number, box: Box, margin: number) => {enters: number, leaves: number}}
 */
export function crossing({ x, y }, angle, { left, top, right, bottom }, margin) {
  const across = [left - margin, right + margin].map((side) => (side - x) / Math.cos(angle));
  const down = [top - margin, bottom + margin].map((side) => (side - y) / Math.sin(angle));
  return {
    enters: Math.max(Math.min(...across), Math.min(...down)),
    leaves: Math.min(Math.max(...across), Math.max(...down)),
  };
}
