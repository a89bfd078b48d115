/** Where the page's own elements lie over the picture, and how much room they leave. */

/** @import { Spot } from "../../geometry.js" */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** Both are in CSS pixels from the picture's corner. */
export class HudBoxes {
  /** @type {Box[]} The elements marked `data-covers` that are showing. */
  covers = [];
  /** @type {Box | null} The one marked `data-field`: an empty cell, where the player is kept. */
  field = null;

  /** @param {HTMLElement} picture */
  constructor(picture) {
    const covers = [...document.querySelectorAll("[data-covers]")];
    const fields = [...document.querySelectorAll("[data-field]")];
    /** @param {Element[]} elements */
    const boxes = (elements) => {
      const corner = picture.getBoundingClientRect();
      return elements
        .map((element) => element.getBoundingClientRect())
        .filter(({ width }) => width)
        .map(({ x, y, width, height }) => new DOMRect(x - corner.x, y - corner.y, width, height));
    };
    // Measured only when something changes size, since asking on every frame forces a layout.
    const resizes = new ResizeObserver(() => {
      this.covers = boxes(covers);
      this.field = boxes(fields)[0] ?? null;
    });
    for (const element of [picture, ...covers, ...fields]) resizes.observe(element);
  }
}

/** @type {(box: Box, point: Spot, margin?: number) => boolean} */
export const holds = ({ left, top, right, bottom }, { x, y }, margin = 0) =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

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
